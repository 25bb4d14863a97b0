<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>lamport</groupId>
    <artifactId>lamport-parent</artifactId>
    <version>1.0-SNAPSHOT</version>
    <relativePath>../../pom.xml</relativePath>
  </parent>

  <artifactId>lamport-translator</artifactId>
  <description>Turns a mutex's bytecode into formulas that hold for any number of processes.</description>

  <dependencies>
    <!-- It reads the class files of the interfaces and of the built-in protocols. -->
    <dependency>
      <groupId>lamport</groupId>
      <artifactId>lamport-model</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>org.ow2.asm</groupId>
      <artifactId>asm-analysis</artifactId>
      <version>9.11.1</version>
    </dependency>
  </dependencies>
</project>
