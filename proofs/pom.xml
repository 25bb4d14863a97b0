<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>lamport</groupId>
    <artifactId>lamport-parent</artifactId>
    <version>1.0-SNAPSHOT</version>
  </parent>
  <artifactId>lamport-proofs</artifactId>
  <description>What is proved of model/, and the tests that prove it.</description>

  <properties>
    <source.folder>src</source.folder>
    <maven.install.skip>true</maven.install.skip>
    <!-- One test runs the Checker Framework, which needs javac's packages exported. -->
    <argLine>"@${project.basedir}/../.mvn/jvm.config"</argLine>
  </properties>

  <dependencies>
    <dependency>
      <groupId>lamport</groupId>
      <artifactId>lamport-specs</artifactId>
      <version>${project.version}</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>lamport</groupId>
      <artifactId>lamport-prover</artifactId>
      <version>${project.version}</version>
    </dependency>
    <dependency>
      <groupId>lamport</groupId>
      <artifactId>lamport-prover</artifactId>
      <version>${project.version}</version>
      <type>test-jar</type>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>org.checkerframework</groupId>
      <artifactId>checker</artifactId>
      <version>${checker.version}</version>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <build>
    <resources>
      <resource>
        <directory>.</directory>
        <includes>
          <include>contracts.txt</include>
        </includes>
        <targetPath>META-INF/lamport</targetPath>
      </resource>
    </resources>
    <plugins>
      <plugin>
        <artifactId>maven-surefire-plugin</artifactId>
        <configuration>
          <enableAssertions>false</enableAssertions>
          <!-- KeY keeps its settings in the home folder. -->
          <systemPropertyVariables>
            <user.home>${project.build.directory}/home</user.home>
          </systemPropertyVariables>
        </configuration>
      </plugin>
    </plugins>
  </build>
</project>
