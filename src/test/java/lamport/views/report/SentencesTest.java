package lamport.views.report;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.nio.file.Path;
import lamport.Cli;
import lamport.Fixtures;
import lamport.checker.check.KindCase;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A report says only what is so. */
class SentencesTest {
  private static final Path UNORDERED =
      Fixtures.RESOURCES.resolve("plan/wrong/LowestIdServer.java");
  private static final String ADVICE = "Many good algorithms do not promise";

  @TempDir Path folder;

  @Test
  void aCostNamesTheWholeScopeThatWasMeasured() {
    assertThat(Cli.run("check --verbose --app-messages 3").prose())
        .contains(
            "only in these scopes, with no application message: 2 processes, 1 round: 3 messages");
  }

  @Test
  void aGoalThatNeedsALargerRunIsNotCalledUnreachable() {
    Path spec =
        Fixtures.write(
            folder.resolve("Spec.java"),
            """
            import lamport.model.*;
            class Spec { @Reachable static boolean third(GlobalState<?, ?> s) { return s.processes() > 2; } }""");

    JsonNode json = Cli.run("check --json --processes 2 --spec", spec).json();

    assertThat(json.path("report").asText())
        .contains("not reached in this check")
        .doesNotContain("no run reaches");
    assertThat(json.at("/properties/third/reason").asText()).contains("A larger run may reach it");
  }

  @Test
  void onlyAClassThatHasPromisedNothingIsAdvisedToPromiseLess() {
    assertThat(Cli.run("check --processes 3", UNORDERED).prose()).contains(ADVICE);
    assertThat(Cli.run("check --processes 3 --properties I,II", UNORDERED).prose())
        .contains("violated (II)")
        .doesNotContain(ADVICE);

    Path promising =
        Fixtures.edited(
            UNORDERED,
            folder,
            "public class",
            "@lamport.model.Promises({\"clock\", \"I\", \"II\", \"III\"}) public class");
    assertThat(Cli.run("check --processes 3", promising).prose())
        .contains("violated (II)")
        .doesNotContain(ADVICE);
  }

  @Test
  void whatNobodyPromisedDoesNotHeadARealViolation() {
    Path file =
        KindCase.edited(
            "Scalar", folder, "Math.max(time, stamp)", "from == 2 ? time : Math.max(time, stamp)");
    Path run = folder.resolve("run.txt");
    Path page = folder.resolve("page.html");

    Cli check = Cli.run("check", file, "--save", run, "--report", page);

    assertThat(check.out())
        .contains("The Clock Condition is violated")
        .doesNotContain("Exactness is violated");
    assertThat(Fixtures.read(page))
        .contains("The Clock Condition is violated")
        .doesNotContain("Exactness is violated");
    assertThat(Fixtures.read(run)).contains("breaks clock");
  }

  @Test
  void aViolatedCheckDoesNotSpeakOfHolding() {
    assertThat(Cli.run("check --processes 3", UNORDERED).prose())
        .startsWith("LowestIdServer: violated (II).")
        .contains("Covered: every run of 3 processes")
        .doesNotContain("holds.");
  }
}
