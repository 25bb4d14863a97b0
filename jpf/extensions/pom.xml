<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>lamport</groupId>
    <artifactId>lamport-parent</artifactId>
    <version>1.0-SNAPSHOT</version>
    <relativePath>../../pom.xml</relativePath>
  </parent>
  <artifactId>lamport-jpf-extensions</artifactId>
  <description>Only lints the extensions, given -Djpf.home. What ships is their source.</description>

  <properties>
    <source.folder>src</source.folder>
    <maven.compiler.release>17</maven.compiler.release>
    <maven.install.skip>true</maven.install.skip>
  </properties>

  <dependencies>
    <dependency>
      <groupId>gov.nasa</groupId>
      <artifactId>jpf</artifactId>
      <version>local</version>
      <scope>system</scope>
      <systemPath>${jpf.home}/build/jpf.jar</systemPath>
    </dependency>
  </dependencies>
</project>
