<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>lamport</groupId>
    <artifactId>lamport-parent</artifactId>
    <version>1.0-SNAPSHOT</version>
    <relativePath>../../pom.xml</relativePath>
  </parent>

  <artifactId>lamport-mutex-proofs</artifactId>
  <description>Proves the shipped mutexes from their Java, and tests that no wrong one is proved.</description>

  <properties>
    <maven.install.skip>true</maven.install.skip>
    <argLine>"@${project.basedir}/../../src/io/main/resources/lamport/jvm.args" -Xms256m -Xmn128m -XX:MaxRAMPercentage=25</argLine>
    <forkCount>2</forkCount>
  </properties>

  <dependencies>
    <dependency>
      <groupId>lamport</groupId>
      <artifactId>lamport-app</artifactId>
      <version>${project.version}</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>lamport</groupId>
      <artifactId>lamport-check</artifactId>
      <version>${project.version}</version>
      <type>test-jar</type>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>lamport</groupId>
      <artifactId>lamport-prover</artifactId>
      <version>${project.version}</version>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <build>
    <plugins>
      <plugin>
        <artifactId>maven-jar-plugin</artifactId>
        <configuration>
          <skipIfEmpty>true</skipIfEmpty>
        </configuration>
      </plugin>
      <plugin>
        <artifactId>maven-surefire-plugin</artifactId>
        <configuration>
          <!-- The tool's tests look for their files from there. -->
          <workingDirectory>${project.basedir}/../../src</workingDirectory>
          <systemPropertyVariables>
            <!-- The provers are on the class path already, so any folder will do for their jar. -->
            <lamport.provers>${project.build.testOutputDirectory}</lamport.provers>
          </systemPropertyVariables>
        </configuration>
      </plugin>
    </plugins>
  </build>
</project>
