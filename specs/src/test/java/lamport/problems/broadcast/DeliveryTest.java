package lamport.problems.broadcast;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import lamport.semantics.StarvationMonitor;
import lamport.semantics.StateInvariant;
import lamport.semantics.TestWorld;
import lamport.semantics.Violation;
import lamport.semantics.WeakFairness;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Each property of a broadcast on runs just inside it, and just outside. */
class DeliveryTest {
  private final TestWorld play =
      StubBroadcast.start(
          "processes=3 rounds=3 app-messages=2 crashes=1 lose=2", StubBroadcast.WithClock::new);

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          P0 broadcasts: 10, P2 receives from P0: 10       | ''
          P0 broadcasts, P0 broadcasts: 20 10              | ''
          P0 broadcasts, P2 receives from P0: 10 10        | P2 delivers 10 a second time. [2]
          P0 broadcasts: 10, P0 broadcasts: 20 10          | P0 delivers 10 a second time. [2]
          P0 broadcasts: 20                                | P0 delivers 20, which nobody has broadcast. [1]
          P0 broadcasts: 11                                | P0 delivers 11, which nobody has broadcast. [1]
          P0 broadcasts: 13                                | P0 delivers 13, which nobody has broadcast. [1]
          P0 broadcasts: 0                                 | P0 delivers 0, which nobody has broadcast. [1]
          P1 broadcasts: -11                               | P1 delivers -11, which nobody has broadcast. [1]
          """)
  void aCommandIsDeliveredAtMostOnceAndNoneIsInvented(String steps, String violation) {
    StubBroadcast.run(play, steps);
    assertThat(play.judge("once")).isEqualTo(violation);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          P0 broadcasts, P0 broadcasts: 10 20, P1 receives from P0: 10                            | ''
          P0 broadcasts, P0 broadcasts: 10, P1 receives from P0: 10 20, P2 receives from P0: 10   | ''
          P0 broadcasts, P0 broadcasts: 10 20, P2 receives from P0: 20                            | P2 has delivered 20, but P0 has delivered 10 then 20. [2, 3][2, 3]
          P0 broadcasts: 10, P0 broadcasts: 20, P1 receives from P0: 10, P2 broadcasts: 10 12     | P2 has delivered 10 then 12, but P0 has delivered 10 then 20. [2, 4][2, 4]
          P1 broadcasts: 11, P1 broadcasts, P1 crashes, P0 broadcasts: 10                         | P0 has delivered 10, but P1 has delivered 11. [1, 4][1, 4]
          """)
  void ofAnyTwoLogsOneIsTheBeginningOfTheOther(String steps, String violation) {
    StubBroadcast.run(play, steps);
    assertThat(play.judge("same-order")).isEqualTo(violation);
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          concurrent commands | P0 broadcasts: 10, P1 broadcasts: 11, P2 receives from P1: 11 10                          | ''
          own commands        | P0 broadcasts, P0 broadcasts: 10 20                                                       | ''
          own commands        | P0 broadcasts, P0 broadcasts: 20 10                                                       | P0 delivers 20 ahead of 10 [1, 2][1, 2]
          own commands        | P0 broadcasts: 10, P0 broadcasts, P0 broadcasts: 30                                       | P0 delivers 30 ahead of 20 [2, 3][2, 3]
          a delivery          | P2 broadcasts, P1 receives from P2: 12, P1 broadcasts, P0 receives from P1: 12 11         | ''
          a delivery          | P2 broadcasts, P1 receives from P2: 12, P1 broadcasts, P0 receives from P1: 11            | P0 delivers 11 ahead of 12 [1, 3, 4][1, 3]
          a later delivery    | P2 broadcasts, P1 broadcasts, P1 receives from P2: 12, P0 receives from P1: 11            | ''
          an invention        | P0 broadcasts: 10 21, P0 broadcasts: 20                                                   | ''
          an application's    | P2 broadcasts, P2 writes to P1, P1 loses from P2, P1 receives from P2, P1 broadcasts: 11  | P1 delivers 11 ahead of 12 [1, 5][1, 5]
          an earlier one      | P2 writes to P1, P2 broadcasts, P1 receives from P2, P1 broadcasts: 11                    | ''
          an empty one        | P1 broadcasts, P2 writes to P1, P1 receives from P2, P1 broadcasts: 21                    | P1 delivers 21 ahead of 11 [1, 4][1, 4]
          """)
  void noCommandIsDeliveredAheadOfItsCauses(String link, String steps, String violation) {
    StubBroadcast.run(play, steps);
    assertThat(play.judge("causal-order").replaceFirst(", although.*\\.", ""))
        .as(link)
        .isEqualTo(violation);
  }

  @Test
  void aCauseIsPassedAlongAChainOfApplicationMessages() {
    StubBroadcast.run(
        play, "P0 broadcasts, P0 writes to P1, P1 receives from P0, P1 receives from P0");
    StubBroadcast.run(play, "P1 writes to P2, P2 receives from P1, P2 broadcasts: 12");

    assertThat(play.judge("causal-order")).startsWith("P2 delivers 12 ahead of 10,");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          P0 broadcasts                                                       | 111
          P0 broadcasts: 10, P2 receives from P0: 10                          | 010
          P0 broadcasts: 10, P2 receives from P0: 10, P1 crashes              | 0
          P0 broadcasts, P0 broadcasts: 20                                    | 111
          P0 broadcasts: 10, P0 crashes                                       | 0
          P0 broadcasts, P0 crashes, P1 receives from P0: 10                  | 100
          P0 broadcasts, P0 crashes, P1 receives from P0: 20 -1               | 0
          """)
  void aLiveProcessWaitsForWhatALiveOneHasIssuedOrDelivered(String steps, String waiters) {
    StubBroadcast.run(play, steps);
    assertThat(play.world.waiters()).isEqualTo(Integer.parseInt(waiters, 2));
  }

  @Test
  void aFairLoopInWhichACommandIsNeverDeliveredBreaksProgress() {
    TestWorld timed = StubBroadcast.start("", StubBroadcast.WithTimer::new);
    StubBroadcast.run(timed, "P0 broadcasts: 10, P1 receives from P0");
    WeakFairness loop = WeakFairness.atLoopStart(timed.world);
    for (String step : List.of("P0 times out", "P1 receives from P0")) {
      loop.beforeStep(timed.step(step));
      timed.take(step);
    }
    timed.history.loopAfter(2);

    assertThat(timed.explain(loop.atLoopEnd()))
        .isEqualTo(
            "P1 never delivers 10: steps 3 to 4 can repeat without end, although every message arrives. [1]");
  }

  @Test
  void anInventedCommandIsJudgedAgainOnceItIsIssued() {
    StubBroadcast.run(play, "P0 broadcasts, P1 broadcasts: 20");

    assertThat(play.violations(play.take("P0 broadcasts"))).contains("P1 delivers 20 ahead of 10");
  }

  @Test
  void longLogsAreToldFromWhereTheyDiffer() {
    TestWorld endless = StubBroadcast.start("rounds=unbounded", StubBroadcast::new);
    for (int count = 1; count <= 20; count++) {
      StubBroadcast.run(endless, "P0 broadcasts: %d0, P1 receives from P0: %<d0".formatted(count));
    }
    StubBroadcast.run(endless, "P0 broadcasts: 210, P1 broadcasts: 11");

    assertThat(endless.judge("same-order"))
        .startsWith("After the same 20 commands, P1 has delivered 11, but P0 has delivered 210.");
  }

  /** P1 is always one command behind, which is no starvation. P0 never delivers its own first. */
  @ParameterizedTest
  @CsvSource({
    "'10', ''",
    "'', 'P0 does not deliver 10: the wait has lasted 1,000 turns of everyone.'"
  })
  void underEndlessCommandsEachIsFollowedByItself(String first, String sentence) {
    TestWorld endless = StubBroadcast.start("rounds=unbounded", StubBroadcast::new);
    StarvationMonitor monitor = new StarvationMonitor(endless.world, endless.world.awaited(), 1);
    StubBroadcast.run(endless, "P0 broadcasts" + (first.isEmpty() ? "" : ": " + first));

    Violation found = null;
    for (int count = 2; count < 4 * StarvationMonitor.LIMIT && found == null; count++) {
      for (String step :
          List.of("P0 broadcasts: " + count + "0", "P1 receives from P0: " + (count - 1) + "0")) {
        StubBroadcast.run(endless, step);
        Violation violation = monitor.observe(endless.history.event(endless.history.length()));
        found = found != null ? found : violation;
      }
    }

    assertThat(endless.explain(found).replaceFirst(" In each.*", "")).isEqualTo(sentence);
  }

  @Test
  void onlyTheDeliveryOfAnothersRealCommandIsEvidence() {
    StateInvariant evidence = play.world.problem().evidence();
    assertThat(evidence.isGoal()).isTrue();

    StubBroadcast.run(play, "P1 broadcasts: 11 10");
    assertThat(evidence.check(play.world)).isNull();

    StubBroadcast.run(play, "P2 receives from P1: 11");
    assertThat(play.explain(evidence.check(play.world))).isEqualTo("A delivery []");
  }

  @ParameterizedTest
  @CsvSource({"2, 21", "10, 29", "11, 210", "100, 299", "101, 2100"})
  void aCommandsNumberTellsItsIssuerAndCount(int processes, int secondOfTheLast) {
    CommandNumbers commands = new CommandNumbers(processes);

    assertThat(commands.of(processes - 1, 2)).isEqualTo(secondOfTheLast);
    assertThat(commands.issuer(secondOfTheLast)).isEqualTo(processes - 1);
    assertThat(commands.count(secondOfTheLast)).isEqualTo(2);
  }

  @Test
  void applicationMessagesAreEqualByStampAndCauses() {
    CausalNote note = new CausalNote(1, new int[] {1, 0});

    assertThat(note)
        .isEqualTo(new CausalNote(1, new int[] {1, 0}))
        .hasSameHashCodeAs(new CausalNote(1, new int[] {1, 0}))
        .isNotEqualTo("app(1)");
    assertThat(List.of(new CausalNote(2, new int[] {1, 0}), new CausalNote(1, new int[] {0, 1})))
        .allSatisfy(other -> assertThat(other).isNotEqualTo(note).doesNotHaveSameHashCodeAs(note));
  }

  @Test
  void aMessageThatIsHeldBackIsACauseOnlyForAClock() {
    String steps = "P2 broadcasts, P1 receives from P2, P1 broadcasts: 11";
    TestWorld plain = StubBroadcast.start("processes=3", StubBroadcast::new);
    StubBroadcast.run(plain, steps);
    StubBroadcast.run(play, steps);

    assertThat(plain.judge("causal-order")).isEmpty();
    assertThat(play.judge("causal-order")).startsWith("P1 delivers 11 ahead of 12");
  }
}
