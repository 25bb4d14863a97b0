<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>lamport</groupId>
    <artifactId>lamport-parent</artifactId>
    <version>1.0-SNAPSHOT</version>
  </parent>
  <artifactId>lamport-jpf</artifactId>
  <description>The programs that run inside Java PathFinder.</description>

  <properties>
    <maven.compiler.release>11</maven.compiler.release>
    <source.folder>src</source.folder>
  </properties>

  <dependencies>
    <dependency>
      <groupId>lamport</groupId>
      <artifactId>lamport-specs</artifactId>
      <version>${project.version}</version>
    </dependency>
  </dependencies>

  <build>
    <resources>
      <!-- They need JPF to compile, so the jar carries their source. -->
      <resource>
        <directory>extensions/src/main/java</directory>
      </resource>
    </resources>
  </build>
</project>
