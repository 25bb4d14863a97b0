package lamport.cli;

import static org.assertj.core.api.Assertions.assertThat;

import lamport.Cli;
import lamport.Fixtures;
import lamport.checker.load.BuiltIn;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The lengths are those of the shortest runs, and the counts those of TLC and SPIN. */
class BuiltInsTest {
  private static final String ACK_SET =
      "check ack-set --json --rounds unbounded --app-messages 0 --properties I";

  @Test
  void theReferencePassesTheDefaultPlanOnOneScreen() {
    Cli result = Cli.run("check");

    assertThat(result.status()).isZero();
    assertThat(result.out().lines()).hasSizeLessThan(30);
    Fixtures.assertMatchesExpected("lamport", result.out());
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          ricart-agrawala                              | 16 | holds
          central                                      | 3 | II in 7
          no-tie-break                                 | 1 | I in 8
          no-wait                                      | 1 | I in 4
          no-ack                                       | 1 | III in 2
          no-release                                   | 1 | III in 8
          no-max                                       | 1 | clock in 2, III in 3
          no-increment                                 | 1 | clock in 2, III in 3
          ack-set --processes 3 --app-messages 0 --properties II | 1 | II in 17
          lamport --network reorder                    | 1 | I in 7, II in 7, III in 11
          lamport --lose 1                             | 1 | I in 9, II in 8, III in 2
          lamport --phone-calls 1 --properties II      | 1 | II in 7
          ack-set --properties clock                   | 1 | clock in 1
          lamport --crashes 1                          | 1 | III in 2
          lamport --duplicate 1 --rounds 2             | 1 | holds
          ricart-agrawala --network reorder --rounds 2 | 1 | holds
          give-up --crashes 1                          | 1 | I in 7, II in 5
          give-up --crashes 1 --processes 3 --app-messages 0 --requests 2 --properties III | 1 | holds
          give-up --crashes 1 --timeouts 0 --rounds 2 --properties I,III | 1 | holds
          state-machine --rounds 2 --app-messages 1     | 1 | holds
          state-machine-eager --processes 3 --requests 2 | 1 | same-order in 2, causal-order in 4
          state-machine --crashes 1                    | 1 | progress in 2
          state-machine-queue --rounds 2               | 1 | holds
          clocks                                       | 1 | holds
          clocks --processes 4 --events 5              | 1 | holds
          clocks-converse                              | 1 | converse in 3
          clocks-folded                                | 1 | vectors in 3
          clocks-strong                                | 1 | strong-clock in 3
          clocks-strong --phone-calls 0                | 1 | holds
          clocks-strong-stamped --events 4 --phone-calls 2 | 1 | holds
          siblings --events 6                          | 1 | holds
          last-writer-wins                             | 1 | no-lost-write in 3
          """)
  @Tag("slow")
  void verdicts(String arguments, int scopes, String summary) {
    Cli result = Cli.run("check --json", arguments);

    assertThat(result.summary()).isEqualTo(summary);
    assertThat(result.decidingScope()).isEqualTo(scopes);
    assertThat(result.status()).isEqualTo(summary.equals("holds") ? 0 : 1);
  }

  @Tag("slow")
  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          lamport-footnotes         | 15 | holds
          ack-set                   | 1 | clock in 1, II in 17
          lamport --phone-calls 1   | 1 | II in 7
          """)
  void verdictsOfLongerChecks(String arguments, int scopes, String summary) {
    verdicts(arguments, scopes, summary);
  }

  @Tag("slow")
  @ParameterizedTest
  @ValueSource(strings = {"state-machine", "state-machine-queue"})
  void theMachinesHoldInTheirOwnScopes(String name) {
    assertThat(Cli.run("check", name).out()).contains(name + ": holds.");
  }

  @Tag("slow")
  @Test
  void givingUpOutlivesACrashByTheDefaultPlan() {
    assertThat(Cli.run("check give-up --crashes 1 --properties III").out())
        .contains("give-up: holds.");
  }

  @Tag("slow")
  @Test
  void thePapersOwnStartHoldsInAllFiveScopes() {
    Cli result = Cli.run("check lamport-initial-holder --json");

    assertThat(result.json().path("properties").findValuesAsText("verdict"))
        .hasSize(4)
        .containsOnly("holds");
    assertThat(result.json().at("/scopes/4/states").asLong()).isEqualTo(330_882);
    assertThat(result.json().at("/scopes/4/reduced").asBoolean()).isTrue();
  }

  @ParameterizedTest
  @CsvSource({"2, 6, 1043", "3, 4, 70472", "3, 6, 724274", "3, 10, 6859761", "4, 3, 955798"})
  void countsWhatTlcAndSpinCount(int processes, int clock, long states) {
    Cli result = Cli.run(ACK_SET, "--processes", processes, "--max-clock", clock);

    assertThat(result.lastScope().path("states").asLong()).isEqualTo(states);
    assertThat(result.summary()).isEqualTo("holds");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          no-tie-break  | no-tie-break
          central       | central
          no-max        | no-max
          eager         | state-machine-eager --processes 3 --requests 2
          never-applied | state-machine --crashes 1
          converse      | clocks-converse
          folded        | clocks-folded
          strong        | clocks-strong
          lost-write    | last-writer-wins
          ack-set-II    | ack-set --processes 3 --app-messages 0 --properties II
          reorder       | lamport --network reorder
          lose          | lamport --lose 1
          crash         | lamport --crashes 1
          phone-call    | lamport --phone-calls 1
          duplicate     | central --duplicate 1 --processes 2 --properties III
          cut-off       | lamport --max-clock 3
          """)
  void printsWhatIsExpected(String name, String arguments) {
    Fixtures.assertMatchesExpected(name, Cli.run("check", arguments).out());
  }

  @ParameterizedTest
  @CsvSource({
    "lamport --processes 3 --requests 2 --app-messages 0 --network reorder --max-steps 12",
    "no-tie-break --processes 3 --app-messages 0 --properties I",
    "lamport --processes 3 --max-states 50000",
    "test/resources/submissions/Polite.java --processes 3 --requests 2 --network reorder --app-messages 0"
  })
  void threadsChangeNeitherCountsNorRuns(String arguments) {
    String alone = Cli.run("check --json --threads 1", arguments).out();

    assertThat(alone).contains("\"states\"");
    assertThat(Cli.run("check --json --threads 2", arguments).out()).isEqualTo(alone);
    assertThat(Cli.run("check --json --threads 5", arguments).out()).isEqualTo(alone);
  }

  @Test
  void aLargeScopeIsReducedUnlessThatIsForbidden() {
    String large = "check --rounds 4 --properties I";

    assertThat(Cli.run(large).out()).containsPattern("[0-9] states \\(reduced\\);");
    assertThat(Cli.run(large, "--no-reduce --json").out())
        .contains("\"states\" : 642331")
        .doesNotContain("reduced");
  }

  @Test
  void theReadmeShowsARealCounterexample() {
    String output = Fixtures.read(Fixtures.RESOURCES.resolve("expected/no-tie-break.txt"));
    String counterexample = output.substring(0, output.indexOf("\n\n", output.indexOf("  step ")));

    assertThat(Fixtures.read(Fixtures.ROOT.resolve("README.md"))).contains(counterexample);
  }

  @Test
  void listDescribesEachOne() {
    String list = Cli.run("list").out();

    assertThat(BuiltIn.ALL)
        .allSatisfy(one -> assertThat(list).contains(one.name(), one.description()));
  }
}
