<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>lamport</groupId>
    <artifactId>lamport-parent</artifactId>
    <version>1.0-SNAPSHOT</version>
    <relativePath>../../pom.xml</relativePath>
  </parent>

  <artifactId>lamport-checker</artifactId>
  <description>Loads a protocol, explores its runs, and gives the verdicts.</description>

  <dependencies>
    <dependency>
      <groupId>lamport</groupId>
      <artifactId>lamport-jpf</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>lamport</groupId>
      <artifactId>lamport-io</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>lamport</groupId>
      <artifactId>lamport-source</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>lamport</groupId>
      <artifactId>lamport-translator</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>org.ow2.asm</groupId>
      <artifactId>asm-tree</artifactId>
      <version>9.11.1</version>
    </dependency>
    <dependency>
      <groupId>org.ow2.asm</groupId>
      <artifactId>asm-analysis</artifactId>
      <version>9.11.1</version>
    </dependency>
    <dependency>
      <groupId>org.ow2.asm</groupId>
      <artifactId>asm-commons</artifactId>
      <version>9.11.1</version>
    </dependency>
    <dependency>
      <groupId>org.apache.commons</groupId>
      <artifactId>commons-compress</artifactId>
      <version>1.28.0</version>
    </dependency>
    <dependency>
      <groupId>commons-codec</groupId>
      <artifactId>commons-codec</artifactId>
      <version>1.19.0</version>
    </dependency>
    <!-- What commons-compress reads 7z with. -->
    <dependency>
      <groupId>org.tukaani</groupId>
      <artifactId>xz</artifactId>
      <version>1.10</version>
    </dependency>
    <dependency>
      <groupId>org.objenesis</groupId>
      <artifactId>objenesis</artifactId>
      <version>3.4</version>
    </dependency>
  </dependencies>

  <build>
    <resources>
      <resource>
        <directory>main/resources</directory>
      </resource>
      <!-- Pages show the built-ins' source. -->
      <resource>
        <directory>../../model/src/main/java</directory>
        <targetPath>lamport/sources</targetPath>
      </resource>
    </resources>
  </build>
</project>
