<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>lamport</groupId>
    <artifactId>lamport-parent</artifactId>
    <version>1.0-SNAPSHOT</version>
  </parent>
  <artifactId>lamport-specs</artifactId>
  <description>What is specified: the conditions, and the problems that they belong to.</description>

  <properties>
    <maven.compiler.release>11</maven.compiler.release>
    <source.folder>src</source.folder>
    <mutants.skip>false</mutants.skip>
    <mutants.classes>lamport.specs.*,lamport.semantics.*,lamport.problems.*</mutants.classes>
    <mutants.tests>lamport.*Test</mutants.tests>
    <!-- \old reads the library's collections, as it may in the tool. -->
    <argLine>--add-opens=java.base/java.lang=ALL-UNNAMED --add-opens=java.base/java.util=ALL-UNNAMED --add-opens=java.base/java.util.concurrent.atomic=ALL-UNNAMED --add-opens=java.base/java.util.concurrent.locks=ALL-UNNAMED</argLine>
  </properties>

  <dependencies>
    <dependency>
      <groupId>lamport</groupId>
      <artifactId>lamport-semantics</artifactId>
      <version>${project.version}</version>
    </dependency>
  </dependencies>
</project>
