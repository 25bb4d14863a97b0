<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>lamport</groupId>
    <artifactId>lamport-parent</artifactId>
    <version>1.0-SNAPSHOT</version>
    <relativePath>../../pom.xml</relativePath>
  </parent>

  <artifactId>lamport-prover</artifactId>
  <description>Takes contracts to KeY and formulas to Z3, for `lamport prove`.</description>

  <properties>
    <maven.install.skip>true</maven.install.skip>
  </properties>

  <dependencies>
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
    <!-- KeY is under the GPL and Z3 is large. No module depends on this one: the tool
         starts it as a process. Nor does it depend on the tool, so the two build side by side. -->
    <dependency>
      <groupId>org.key-project</groupId>
      <artifactId>key.core</artifactId>
      <version>2.12.3</version>
    </dependency>
    <dependency>
      <groupId>tools.aqua</groupId>
      <artifactId>z3-turnkey</artifactId>
      <version>4.14.1</version>
    </dependency>
    <dependency>
      <groupId>org.slf4j</groupId>
      <artifactId>slf4j-nop</artifactId>
      <version>2.0.16</version>
      <scope>runtime</scope>
    </dependency>
  </dependencies>

  <build>
    <resources>
      <!-- The proofs that `lamport prove` runs by name. -->
      <resource>
        <directory>../../proofs/smt</directory>
        <targetPath>lamport/prover/smt</targetPath>
      </resource>
      <!-- KeY reads source, so the proved classes that a user's code may call ship as source. -->
      <resource>
        <directory>../../model/src/main/java/lamport/model</directory>
        <targetPath>lamport/prover/model</targetPath>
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
      <!-- The tests in proofs/ use the helpers of these. -->
      <plugin>
        <artifactId>maven-jar-plugin</artifactId>
        <executions>
          <execution>
            <goals>
              <goal>test-jar</goal>
            </goals>
            <configuration>
              <skip>false</skip>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>

  <profiles>
    <!-- Packs lamport-prove.jar, which is too large to pack in every build. -->
    <profile>
      <id>prove</id>
      <build>
        <plugins>
          <plugin>
            <artifactId>maven-shade-plugin</artifactId>
            <executions>
              <execution>
                <goals>
                  <goal>shade</goal>
                </goals>
                <configuration>
                  <createDependencyReducedPom>false</createDependencyReducedPom>
                  <outputFile>${project.basedir}/../../${build.folder}/lamport-prove.jar</outputFile>
                  <filters>
                    <filter>
                      <artifact>*:*</artifact>
                      <excludes>
                        <exclude>**/module-info.class</exclude>
                        <exclude>META-INF/MANIFEST.MF</exclude>
                      </excludes>
                    </filter>
                  </filters>
                  <transformers>
                    <transformer implementation="org.apache.maven.plugins.shade.resource.ServicesResourceTransformer"/>
                  </transformers>
                </configuration>
              </execution>
            </executions>
          </plugin>
        </plugins>
      </build>
    </profile>
  </profiles>
</project>
