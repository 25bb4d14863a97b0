package lamport.checker.check;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.nio.file.Path;
import lamport.Cli;
import lamport.Fixtures;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The default plan tries cheap runs first, and leaves out a search that another one covers. */
class LookAheadTest {
  private static final Path WRONG = Fixtures.RESOURCES.resolve("plan/wrong");

  @ParameterizedTest
  @CsvSource({"BoxedTie, large counters", "SortedTokenQueue, endless requests"})
  void aMistakeThatTheFirstRunsShowDoesNotWaitForTheLargeSearches(String name, String purpose) {
    Cli result = Cli.run("check --verbose", WRONG.resolve(name + ".java"));

    assertThat(result.status()).isEqualTo(1);
    assertThat(result.out())
        .contains("sampled   " + purpose)
        .doesNotContain("2 processes, 3 rounds");
  }

  /** The first sample has 3 processes and 32 steps. */
  @Test
  void aSearchNearTheSampleGivesTheShortestRun() {
    Cli result = Cli.run("check --json", WRONG.resolve("DeferredNotCleared.java"));

    assertThat(result.summary()).isEqualTo("I in 25, II in 25");
    assertThat(result.lastScope().path("processes").asInt()).isEqualTo(2);
    assertThat(result.json().path("scopes")).hasSize(4);
  }

  /** Its livelock raises a clock, so the smallest scope has no end, and no cycle. */
  @Test
  void aLivelockDoesNotWaitForTheLimitOfAnEndlessScope() {
    Cli result = Cli.run("check --json --exercise ricart", Fixtures.submission("PoliteWithClock"));

    JsonNode first = result.json().path("scopes").get(0);
    assertThat(first.path("states").asLong()).isBetween(1L, 100_000L);
    assertThat(result.json().path("properties").findValuesAsText("verdict"))
        .containsExactly("unknown", "unknown", "unknown", "violated", "violated");
    assertThat(result.json().path("grade").findValuesAsText("status"))
        .containsOnly("withheld", "violated");
  }

  /** The mistake delivers a command twice, and also lets a counter rise for ever. */
  @Test
  void aShortRunDoesNotWaitForTheLimitOfAnEndlessScope(@TempDir Path folder) {
    String right = Fixtures.read(Fixtures.RESOURCES.resolve("corpus/CumulativeAcks.java"));
    Path wrong =
        Fixtures.write(
            folder.resolve("CumulativeAcks.java"),
            right.replace("expected[from]++", "expected[self]++"));

    Cli result = Cli.run("check --json --lose 1", wrong);

    assertThat(result.summary()).isEqualTo("once in 4");
    assertThat(result.lastScope().path("states").asLong()).isBetween(1L, 100_000L);
  }

  /** Two rounds have more states than a try allows. */
  @Test
  @Tag("slow")
  void aScopeThatOutgrowsItsTryIsStillSearchedInFull() {
    Cli result = Cli.run("check lamport --lose 2 --properties clock --verbose");

    assertThat(result.prose())
        .contains("lamport: holds.")
        .contains(
            "complete 2 processes, 2 rounds, 1 application message, 2 lost messages: 106,130");
  }

  /** With --keep-going there is no look ahead. */
  @ParameterizedTest
  @CsvSource({"Raymond", "CentralServer"})
  @Tag("slow")
  void aLookThatEndsNothingChangesNoStage(String name) {
    Path file = Fixtures.RESOURCES.resolve("corpus/" + name + ".java");

    JsonNode stages = Cli.run("check --json --ignore-annotations", file).json().path("scopes");

    assertThat(stages)
        .hasSizeGreaterThan(12)
        .isEqualTo(
            Cli.run("check --json --ignore-annotations --keep-going", file).json().path("scopes"));
  }

  @Test
  @Tag("slow")
  void twoRoundsAreLeftToTheEndlessScopeOnlyIfTheyAreOutOfReach() {
    assertThat(Cli.run("check central --verbose").out())
        .contains("complete  3 processes, 2 rounds", "3 processes, unbounded rounds");
    assertThat(Cli.run("check lamport --verbose").out())
        .contains("lamport: holds.", "3 processes, unbounded rounds")
        .doesNotContain("3 processes, 2 rounds");
  }
}
