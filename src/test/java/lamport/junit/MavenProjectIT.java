package lamport.junit;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import lamport.Archives;
import lamport.Checkout;
import lamport.Deadline;
import lamport.Fixtures;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

/** Follows the manual: installs the tool, and uses it from a course's own Maven project. */
@Tag("slow")
@DisabledOnOs(OS.WINDOWS)
class MavenProjectIT {
  private static final String MANUAL = Fixtures.read(Fixtures.ROOT.resolve("docs/own-protocol.md"));

  private static final String POM =
      """
      <project>
        <modelVersion>4.0.0</modelVersion>
        <groupId>course</groupId> <artifactId>homework</artifactId> <version>1</version>
        <properties><maven.compiler.release>17</maven.compiler.release></properties>
        <dependencies>
          %s
          <dependency>
            <groupId>net.jqwik</groupId>
            <artifactId>jqwik</artifactId>
            <version>1.9.3</version>
            <scope>test</scope>
          </dependency>
          <dependency>
            <groupId>org.junit.jupiter</groupId> <artifactId>junit-jupiter</artifactId>
            <version>6.1.3</version> <scope>test</scope>
          </dependency>
        </dependencies>
        <dependencyManagement><dependencies><dependency>
          <groupId>org.junit</groupId> <artifactId>junit-bom</artifactId>
          <version>6.1.3</version> <type>pom</type> <scope>import</scope>
        </dependency></dependencies></dependencyManagement>
        <build><plugins>
          <plugin><artifactId>maven-resources-plugin</artifactId><version>3.5.0</version></plugin>
          <plugin><artifactId>maven-compiler-plugin</artifactId><version>3.16.0</version></plugin>
          <plugin><artifactId>maven-surefire-plugin</artifactId><version>3.6.1</version></plugin>
        </plugins></build>
      </project>
      """;

  private static final String TEST =
      """
      import static lamport.junit.ProtocolAssert.assertThatProtocol;
      import lamport.specs.Property;

      class RingTest {
        @org.junit.jupiter.api.Test
        void keepsIAndNeedsEveryMessage() {
          var ring = assertThatProtocol(TokenRing.class).processes(2);
          ring.holds(Property.I);
          ring.with("lose", 1).with("report", "page.html").violates(Property.III);
        }
      }
      """;

  @TempDir Path folder;

  @Test
  void theManualsStepsWork() throws Exception {
    linkRepository();
    String installed =
        maven(Checkout.copyTo(folder.resolve("checkout")), quoted("`mvn (install .*?)`"));
    assertThat(installed).doesNotContain("Tests run");

    Path project =
        Archives.write(
            folder.resolve("a course"),
            Map.of(
                "pom.xml", POM.formatted(quoted("(<dependency>.*?</dependency>)")),
                "src/main/java/TokenRing.java", Fixtures.read(Fixtures.submission("TokenRing")),
                "src/test/java/RingTest.java", TEST));

    // The second runs the tests inside Maven, whose own class path has nothing of the tool.
    for (String command : List.of("test", "test -DforkCount=0")) {
      assertThat(maven(project, command)).contains("Tests run: 1, Failures: 0, Errors: 0");
      assertThat(project.resolve("page.html")).content().contains("TokenRing");
      Files.delete(project.resolve("page.html"));
    }
    Fixtures.write(
        project.resolve("src/main/java/Mine.java"),
        Fixtures.read(Fixtures.submission("IntMask")).replace("IntMask", "Mine"));
    Fixtures.write(
        project.resolve("src/test/java/MineProperties.java"),
        quoted("## From jqwik\\s+```java(.*?)```"));
    assertThat(maven(project, "test -Dtest=MineProperties -Dmaven.test.failure.ignore"))
        .contains("Failures: 1", "both hold the resource")
        .containsPattern("shrunk to\\s+\\d+\\s+steps\\s+of\\s+3\\d\\s+processes");
  }

  /** A local repository that shares all but the tool with the real one, which must not get it. */
  private void linkRepository() throws IOException {
    Path repository = Files.createDirectory(folder.resolve("repository"));
    try (Stream<Path> groups = Files.list(Path.of(System.getProperty("lamport.repository")))) {
      for (Path group : groups.filter(path -> !path.endsWith("lamport")).toList()) {
        Files.createSymbolicLink(repository.resolve(group.getFileName()), group);
      }
    }
  }

  private static String quoted(String pattern) {
    Matcher match = Pattern.compile(pattern, Pattern.DOTALL).matcher(MANUAL);
    assertThat(match.find()).isTrue();
    return match.group(1);
  }

  private String maven(Path project, String arguments) throws Exception {
    List<String> command =
        new ArrayList<>(List.of("mvn", "-B", "-Dmaven.repo.local=" + folder.resolve("repository")));
    command.addAll(List.of(arguments.split("\\s+")));
    Path log = folder.resolve("log");
    Process maven =
        new ProcessBuilder(command)
            .directory(project.toFile())
            .redirectErrorStream(true)
            .redirectOutput(log.toFile())
            .start();
    int status = new Deadline(15).exitStatus(maven);
    assertThat(status).as(Fixtures.read(log)).isZero();
    return Fixtures.read(log);
  }
}
