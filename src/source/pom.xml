<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>lamport</groupId>
    <artifactId>lamport-parent</artifactId>
    <version>1.0-SNAPSHOT</version>
    <relativePath>../../pom.xml</relativePath>
  </parent>

  <artifactId>lamport-source</artifactId>
  <description>Reads the JML in a Java source, for both the checker and the prover.</description>

  <dependencies>
    <dependency>
      <groupId>lamport</groupId>
      <artifactId>lamport-io</artifactId>
      <version>${project.version}</version>
    </dependency>
  </dependencies>
</project>
