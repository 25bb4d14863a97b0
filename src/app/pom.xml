<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>lamport</groupId>
    <artifactId>lamport-parent</artifactId>
    <version>1.0-SNAPSHOT</version>
    <relativePath>../../pom.xml</relativePath>
  </parent>

  <artifactId>lamport-app</artifactId>
  <description>The command line and the workbench.</description>

  <dependencies>
    <dependency>
      <groupId>lamport</groupId>
      <artifactId>lamport-course</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>lamport</groupId>
      <artifactId>lamport-lab</artifactId>
      <version>${project.version}</version>
    </dependency>
  </dependencies>
</project>
