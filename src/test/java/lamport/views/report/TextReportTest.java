package lamport.views.report;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import lamport.Cli;
import lamport.Fixtures;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** What comes first on the terminal, how wide it is, and what only --verbose shows. */
class TextReportTest {
  private static final String BROADCAST =
      """
      import java.util.function.IntConsumer;
      import lamport.model.*;
      class AVeryLongNameOfAClassThatAStudentMayWellChoose implements BroadcastProcess<String> {
        AVeryLongNameOfAClassThatAStudentMayWellChoose(int self, int processes) {}
        public void broadcast(int command, Network<String> network, IntConsumer deliver) {
          BODY
        }
        void tell(Network<String> network, String text) { network.broadcast(text); }
        public void receive(int from, String message, Network<String> network, IntConsumer deliver) {}
        @Reachable static boolean told(GlobalState<?, ?> state) { return true; }
      }
      """;

  @TempDir Path folder;

  @Test
  @Tag("slow")
  void stagesAndCostsComeOnlyUnderVerbose() {
    String command = "check central --properties I";
    Cli brief = Cli.run(command);
    Cli verbose = Cli.run(command, "--verbose");

    assertThat(brief.out())
        .startsWith("central: holds.\n  I  one holder at a time  holds\nCovered: every run of ")
        .contains("\nLeft out: ")
        .doesNotContain("complete ", "Costs")
        .hasLineCount(6);
    assertThat(verbose.out())
        .startsWith(brief.out().replace("; see --verbose", "").replaceFirst("Next, .*\n", ""))
        .contains("\ncomplete  2 processes, 1 round", "\nsampled ", "\nCosts");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
      tell(network, "a"); deliver.accept(command);                     | sends a, delivers
      deliver.accept(command); tell(network, "a");                     | delivers, sends a
      tell(network, "a"); deliver.accept(command); tell(network, "a"); | sends a, delivers, sends a
      """)
  void aStepsSendsAndDeliveriesKeepTheirOrder(String body, String order) {
    Path run = Fixtures.write(folder.resolve("run.txt"), "properties once\nP0 broadcasts\n");

    String table = Cli.run("replay", run, broadcast(body)).out();

    assertThat(Pattern.compile("sends a|delivers").matcher(table).results().map(MatchResult::group))
        .containsExactly(order.split(", "));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "a",
        "a message with so many words that no column of a table has room for all of them"
      })
  void aRunOfTwoProcessesFitsInAHundredColumns(String message) {
    Path file = broadcast("tell(network, \"" + message + "\"); deliver.accept(command);");

    Cli result = Cli.run("check --processes 2", file);

    assertThat(result.out()).contains("  step P0", "java:8");
    assertThat(result.out().lines()).allMatch(line -> line.length() <= 100);
  }

  @Test
  void inFeedbackAViolationComesBeforeAReachedGoal() {
    Path work = broadcast("deliver.accept(command);");
    Path out = folder.resolve("grades");

    Cli.run("grade --single --points told=1,progress=1", work, "--out", out);

    assertThat(out.resolve("feedback").toFile().listFiles()[0])
        .content()
        .containsSubsequence("is violated: ", "told is reached: ");
  }

  private Path broadcast(String body) {
    return Fixtures.write(
        folder.resolve("AVeryLongNameOfAClassThatAStudentMayWellChoose.java"),
        BROADCAST.replace("BODY", body));
  }
}
