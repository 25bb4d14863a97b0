package lamport.cli;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.stream.Stream;
import javax.tools.ToolProvider;
import lamport.Cli;
import lamport.Fixtures;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The tool's side of {@code prove}. The provers are a mock here, and real in {@code ProveIT}. */
class ProveCommandTest {
  /** Prints its first file, which is thus the script of what the provers say. */
  private static final String MOCK =
      """
      package lamport.proofs;
      public class ProverMain {
        public static void main(String[] args) throws Exception {
          String script = java.nio.file.Files.readString(java.nio.file.Path.of(args[3]));
          System.out.println(script.replace("HOME", System.getProperty("user.home")));
          Thread.sleep(script.contains("hang") ? Long.MAX_VALUE : 0);
        }
      }""";

  @TempDir static Path provers;
  @TempDir Path folder;

  @BeforeAll
  static void compileTheMock() {
    String source = Fixtures.write(provers.resolve("ProverMain.java"), MOCK).toString();

    assertThat(
            ToolProvider.getSystemJavaCompiler()
                .run(null, null, null, "-proc:none", "-d", provers.toString(), source))
        .isZero();
  }

  @AfterEach
  void forgetTheMock() {
    System.clearProperty(ProveCommand.JAR_PROPERTY);
  }

  @Test
  void theResultIsPassedOnAndTheProversHomeIsRemoved() {
    Cli result = withMock("\uFEFFresult HOME\r\nnoise\r\nstatus 1");

    assertThat(result.status()).isEqualTo(1);
    assertThat(Path.of(result.out().strip())).isAbsolute().doesNotExist();
  }

  @Test
  void aProverThatExitsWithZeroButNoVerdictHasProvedNothing() {
    Cli result = withMock("result Proved");

    assertThat(result.status()).isEqualTo(3);
    assertThat(result.out()).startsWith("Not proved.");
  }

  @Test
  void theProversErrorIsBadInput() {
    assertThat(withMock("error A.java:3: no\nstatus 2"))
        .isEqualTo(new Cli(2, "", "lamport: A.java:3: no\n"));
  }

  @Tag("slow")
  @Test
  void aProverThatIgnoresTheLimitIsEnded() {
    Cli result = withMock("progress hang", "--time-limit", "0.1");

    assertThat(result.status()).isEqualTo(3);
    assertThat(result.out()).contains("--time-limit");
    assertThat(ProcessHandle.current().children())
        .noneMatch(child -> child.info().commandLine().orElse("").contains("ProverMain"));
  }

  @Test
  void withoutTheSecondJarItSaysHowToGetIt() {
    Cli result = Cli.run("prove", Fixtures.write(folder.resolve("A.java"), ""));

    assertThat(result.status()).isEqualTo(2);
    assertThat(result.err()).contains("lamport-prove.jar", "-Pprove package");
    assertThat(Cli.run("--help").out()).contains("Prove the JML contracts");
  }

  @ParameterizedTest
  @CsvSource({
    "'', name a .java or .smt2 file",
    "DIR/none.java, there is no such file",
    "DIR/notes.txt, only .java and .smt2",
    "DIR/A.java DIR/i.smt2, either Java files or one .smt2",
    "DIR/A.java --protocol DIR/i.smt2, --protocol goes alone",
    "DIR/A.java --time-limit 0, above 0"
  })
  void aWrongCommandLineIsBadInput(String arguments, String complaint) {
    Stream.of("A.java", "i.smt2", "notes.txt")
        .forEach(name -> Fixtures.write(folder.resolve(name), ""));
    Cli result = Cli.run(("prove " + arguments).replace("DIR", folder.toString()).strip());

    assertThat(result.status()).isEqualTo(2);
    assertThat(result.err()).contains(complaint);
  }

  private Cli withMock(String script, String... options) {
    System.setProperty(ProveCommand.JAR_PROPERTY, provers.toString());
    Path file = Fixtures.write(folder.resolve("my file.JAVA"), script);
    return Cli.run(("prove " + String.join(" ", options)).strip(), file);
  }
}
