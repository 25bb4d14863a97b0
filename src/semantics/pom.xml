<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>lamport</groupId>
    <artifactId>lamport-parent</artifactId>
    <version>1.0-SNAPSHOT</version>
    <relativePath>../../pom.xml</relativePath>
  </parent>

  <artifactId>lamport-semantics</artifactId>
  <description>The interpreter: what a step of a protocol does, and what a JML clause means.</description>

  <properties>
    <maven.compiler.release>11</maven.compiler.release>
  </properties>

  <dependencies>
    <dependency>
      <groupId>lamport</groupId>
      <artifactId>lamport-model</artifactId>
      <version>${project.version}</version>
    </dependency>
  </dependencies>
</project>
