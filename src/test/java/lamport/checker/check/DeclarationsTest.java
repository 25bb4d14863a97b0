package lamport.checker.check;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import lamport.Cli;
import lamport.Fixtures;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** What {@code @Promises} and {@code @Processes} change. */
class DeclarationsTest {
  private static final String SMALL = "check --json --processes 3 --requests 2";

  @TempDir Path folder;

  @Test
  void whenOnlyTheOrderFailsTheAdviceIsAnAnnotationThatPasses() {
    String advice = Cli.run(SMALL, ring("")).json().at("/advice/0").asText();
    String annotation = advice.replaceAll(".*(@Promises\\(.*?\\)).*", "$1");

    Cli promised = Cli.run(SMALL, ring(annotation));

    assertThat(annotation).isEqualTo("@Promises({\"I\", \"III\"})");
    assertThat(promised.status()).isZero();
    assertThat(promised.json().path("leftOut").toString()).contains("the properties clock, II");
  }

  @Test
  void theCommandLineAndTheTeacherOverruleAPromise() {
    Path file = ring("@Promises(\"i\")");

    assertThat(Cli.run(SMALL, file, "--properties II").summary()).isEqualTo("II in 6");
    assertThat(Cli.run(SMALL, file, "--ignore-annotations").summary()).isEqualTo("II in 6");
    assertThat(Cli.run("simulate --runs 20 --processes 3", file).status()).isZero();
  }

  @Test
  @Tag("slow")
  void onlyTheNamedSizesAreTried() {
    Path file = ring("@Promises(\"I\") @Processes({7, 3})");

    Cli result = Cli.run("check --json", file);

    assertThat(result.json().path("verdict").asText()).isEqualTo("holds");
    assertThat(result.json().path("scopes").findValuesAsText("processes")).containsOnly("3", "7");
    assertThat(Cli.run("check --json --rounds 2", file).lastScope().path("processes").asInt())
        .isEqualTo(3);
    assertThat(Cli.run("simulate --json --runs 5", file).lastScope().path("processes").asInt())
        .isEqualTo(7);
    assertThat(Cli.run("check --json --processes 2", file).summary()).contains("exception");
  }

  @Test
  void aFailureIsShrunkOnlyToASupportedSize() {
    Path file =
        Fixtures.edited(ring("@Processes({3, 7})"), folder, "wants = true;", "assert wants;");

    Cli result = Cli.run("simulate --json", file);

    assertThat(result.lastScope().at("/properties/exception/processes").asInt()).isIn(3, 7);
    assertThat(result.lastScope().at("/properties/exception/steps").asInt()).isEqualTo(1);
  }

  @Test
  @Tag("slow")
  void withNoSizeThatCanBeSearchedNothingHolds() {
    Path file = Fixtures.edited(ring("@Promises(\"I\") @Processes(13)"), folder, "== 7", "== 13");

    assertThat(Cli.run("check --json", file).json().path("verdict").asText())
        .isEqualTo("no-violation");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          @Promises("IV")      | @Promises takes one or more of [clock, I, II, III], not [IV]
          @Promises("vectors") | not [vectors]
          @Promises({})        | not []
          @Processes(1)        | @Processes takes one or more numbers from 2 to 200, not [1]
          @Processes({})       | not []
          """)
  void aWrongAnnotationIsNamed(String annotation, String message) {
    Cli result = Cli.run(SMALL, ring(annotation));

    assertThat(result.status()).isEqualTo(2);
    assertThat(result.err()).hasLineCount(1).contains("TokenRing", message);
  }

  /** A token ring that throws at any size but 3 and 7. */
  private Path ring(String annotations) {
    return Fixtures.edited(
        Fixtures.submission("TokenRing"),
        folder,
        "public class",
        "import lamport.model.*; " + annotations + " public class",
        "this.self = self;",
        "this.self = self; assert processes == 3 || processes == 7;");
  }
}
