package lamport.checker.check;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.nio.file.Path;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import lamport.Cli;
import lamport.Fixtures;
import lamport.checker.engine.Limits;
import lamport.checker.load.ProtocolAnnotations;
import lamport.checker.load.ProtocolChoice;
import lamport.checker.load.SpecChoice;
import lamport.checker.load.Subject;
import lamport.checker.load.Submission;
import lamport.semantics.Problem;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Every kind of class is followed along every dimension, and the report says how far. */
class DimensionsTest {
  private static final Path INPUTS = Fixtures.RESOURCES.resolve("plan");

  @TempDir Path folder;

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          BestEffort       | --crashes 1 | progress | NEVER GETS 10 from P0
          LockedOut        |             | III      | must be able to request again
          NackLoop         |             | progress | sends Msg(type=NACK
          OrphanTicket     |             | III      | until the wait had lasted 1,000 turns
          PackedBytes      |             | clock    | happened before
          PoliteLivelock   |             | III      | until the wait had lasted 1,000 turns
          RingLostWatchdog | --lose 1    | III      | all set timers fire
          TokenOrderBusy   |             | progress | does not deliver
          TwoStrikes       |             | I        | 3 early timeouts
          """)
  @Tag("slow")
  void aWrongClassFailsInARunThatReplays(String name, String fault, String broken, String words) {
    Path run = folder.resolve("run.txt");
    Path page = folder.resolve("page.html");
    Path file = INPUTS.resolve("wrong/" + name + ".java");

    Cli check =
        Cli.run("check --json --save", run, "--report", page, file, fault == null ? "" : fault);

    assertThat(violated(check.json().path("properties"))).isEqualTo(broken);
    assertThat(reportOf(check)).contains(words).doesNotContain("take it out");
    assertThat(Fixtures.read(page)).contains(" is violated: ", "<svg");
    assertThat(violated(Cli.run("replay --json", run).json().at("/scopes/0/properties")))
        .contains(broken.split(",", -1)[0]);
  }

  @Tag("slow")
  @ParameterizedTest
  @CsvSource({"RicartShort, I, sends -32768", "ShortMerge, 'clock,exact', -32767"})
  void soDoesOneThatNeedsLargeCounters(String name, String broken, String words) {
    aWrongClassFailsInARunThatReplays(name, null, broken, words);
  }

  @Tag("slow")
  @ParameterizedTest
  @CsvSource({"AckCumulativeOk, --lose 1", "BestEffortOk, --crashes 1", "TokenOrderBusyOk, ''"})
  void theirRightTwinsHold(String name, String fault) {
    Cli check = Cli.run("check --json", INPUTS.resolve("right/" + name + ".java"), fault);

    assertThat(check.json().path("verdict").asText()).isEqualTo("holds");
    assertThat(leftOut(check))
        .contains("more than 12 processes")
        .anyMatch(one -> one.startsWith("counters past"));
  }

  @Tag("slow")
  @Test
  void aBroadcastsSequenceNumbersPassAShort() {
    Path file =
        Fixtures.edited(
            INPUTS.resolve("right/AckCumulativeOk.java"),
            folder,
            "final int me; int seq;",
            "final int me; short seq;");

    assertThat(reportOf(Cli.run("check --json --max-states 20000 --timeouts 0", file)))
        .containsPattern("Progress is violated: P. (never delivers|does not deliver) 32769");
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "kinds/Vector",
        "kinds/Causal",
        "kinds/TimeRanked",
        "corpus/general/RingElection",
        "kinds/Retransmit",
        "plan/wrong/NackLoop",
        "plan/right/Chatty"
      })
  void eachDimensionHasAStageOrAReason(String name) {
    Subject subject =
        Submission.load(
            List.of(Fixtures.RESOURCES.resolve(name + ".java")),
            List.of(),
            new ProtocolChoice(null, null, null, false, note -> {}),
            SpecChoice.OWN);
    Problem problem = subject.problem();
    List<Stage> stages =
        new DefaultPlan(
                subject,
                ProtocolAnnotations.of(subject),
                problem.smallest(),
                Set.of(),
                Limits.NONE,
                1)
            .stages(false);

    for (Dimension dimension : EnumSet.complementOf(EnumSet.of(Dimension.FAULTS))) {
      assertThat(stages.stream().anyMatch(stage -> stage.dimension() == dimension))
          .as(dimension.toString())
          .isEqualTo(dimension.exemptionOf(subject) == null);
    }
  }

  @Test
  void aClockWithNamedSizesIsToldOfEveryLimit() {
    Cli check =
        Cli.run(
            "check --json",
            KindCase.edited("Vector", folder, "public class", "@Processes(2) public class"));

    assertThat(String.join("; ", leftOut(check)))
        .matches(
            "sizes that @Processes does not name; more than 65,5.. events of one process; counters past 65,535; faults \\(restarts\\)");
    assertThat(check.json().path("notApplicable").properties())
        .extracting(Map.Entry::getKey)
        .containsExactly("endless-demand", "early-timeouts", "time-of-day");
  }

  @Test
  void simulateTakesAClockAsFarAsItIsAsked() {
    Path file = INPUTS.resolve("wrong/PackedBytes.java");

    assertThat(Cli.run("simulate --processes 2 --runs 5", file).status()).isZero();
    Cli longer = Cli.run("simulate --processes 2 --runs 5 --events 1000", file);
    assertThat(longer.status()).isEqualTo(1);
    assertThat(longer.out()).contains("--- steps 1 to ");
  }

  @Tag("slow")
  @Test
  void aPredicateOnAClocksChannelsSeesAllStamps() {
    Path file =
        KindCase.edited(
            "Vector",
            folder,
            "public class",
            "@Processes(2) public class",
            "  private final int self;",
            "  @Invariant static boolean all(GlobalState<Vector, int[]> s) { return s.channel(0, 1).size() == s.process(0).time[0]; }\n  private final int self;");

    Cli check = Cli.run("check --json", file);

    assertThat(check.summary()).isEqualTo("holds");
    assertThat(leftOut(check)).contains("all past 60 events");
  }

  @Tag("slow")
  @Test
  void aBoundOnTimeoutsThatIsNamedIsKept() {
    Path file =
        Fixtures.edited(
            INPUTS.resolve("wrong/TwoStrikes.java"),
            folder,
            "@Promises",
            "@Processes(2) @Promises");

    Cli check = Cli.run("check --json --timeouts 1", file);

    assertThat(check.summary()).isEqualTo("holds");
    assertThat(leftOut(check)).contains("more than 1 early timeout");
  }

  @Test
  @Tag("slow")
  void dozensOfEarlyTimeoutsAreSampled() {
    Path file =
        Fixtures.edited(
            INPUTS.resolve("wrong/TwoStrikes.java"),
            folder,
            "MAX_MISSES = 2",
            "MAX_MISSES = 30",
            "@Promises",
            "@Processes(2) @Promises");

    assertThat(reportOf(Cli.run("check --json --verbose", file)))
        .contains("early timeouts, up to 2 processes", "I: violated");
  }

  /** The heartbeat never lets the run rest, so only fairness makes the timer fire. */
  @ParameterizedTest
  @CsvSource({"1, holds", "40, holds", "5000, III by a loop"})
  void aTimerThatRepairsALossIsGivenItsTime(int misses, String summary) {
    Path file =
        Fixtures.edited(
            INPUTS.resolve("wrong/RingLostWatchdog.java"),
            folder,
            "{ misses++; }",
            "{ if (++misses >= " + misses + ") token = true; }",
            "else net.send((me + 1) % n, m);",
            "else if (m == Msg.BEAT) net.send((me + 1) % n, m);");

    assertThat(Cli.run("check --json --processes 2 --timeouts 0 --properties III", file).summary())
        .isEqualTo(summary);
  }

  @Test
  void whatSuchATimerDoesIsJudgedToo() {
    Path file =
        Fixtures.edited(
            INPUTS.resolve("wrong/RingLostWatchdog.java"),
            folder,
            "{ misses++; }",
            "{ token = true; }",
            "else net.send((me + 1) % n, m);",
            "else if (m == Msg.BEAT) net.send((me + 1) % n, m);");

    assertThat(Cli.run("check --json --processes 2 --timeouts 0", file).summary())
        .startsWith("I in ");
  }

  @Tag("slow")
  @Test
  void aProcessThatIsLockedOutAfterManyRoundsIsShownWithARoundLeft() {
    Path file =
        Fixtures.edited(
            INPUTS.resolve("wrong/LockedOut.java"),
            folder,
            "@Promises",
            "@Processes(2) @Promises",
            "return !settling; }",
            "return uses < 500; } int uses;",
            "settling = true;",
            "uses++;");

    assertThat(reportOf(Cli.run("check --json --verbose", file)))
        .contains("must be able to request again", "large counters");
  }

  @Test
  void aReplayThatStopsInsideAFoldShowsItsLastStepsInFull() {
    Path run =
        Fixtures.write(
            folder.resolve("run.txt"),
            "rounds 900\nrepeat 2000\nP0 requests\nP1 receives from P0\nP0 receives from P1\nP0 enters\nP0 releases\nend\nfold\nP1 requests\n");
    Path page = folder.resolve("page.html");

    Cli replay =
        Cli.run("replay", run, INPUTS.resolve("right/StaticDeferring.java"), "--report", page);

    assertThat(replay.prose())
        .contains("steps 1 to 4494", "StaticDeferring.java:13", "no longer fits at step 4501");
    assertThat(Fixtures.read(page)).contains("replies");
  }

  @Tag("slow")
  @Test
  void moreEffortGoesFurther() {
    Path file = KindCase.edited("Vector", folder, "public class", "@Processes(2) public class");

    assertThat(Cli.run("check --json --effort 3", file).json().at("/scopes/1/totalSteps").asLong())
        .isEqualTo(3 * Cli.run("check --json", file).json().at("/scopes/1/totalSteps").asLong());
  }

  private static String reportOf(Cli check) {
    return check.json().path("report").asText().replaceAll("\\s+", " ");
  }

  private static List<String> leftOut(Cli check) {
    return check.json().path("leftOut").valueStream().map(JsonNode::asText).toList();
  }

  private static String violated(JsonNode properties) {
    return properties.properties().stream()
        .filter(property -> property.getValue().path("verdict").asText().equals("violated"))
        .map(Map.Entry::getKey)
        .collect(Collectors.joining(","));
  }
}
