package lamport.specs;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Collections;
import java.util.List;
import lamport.semantics.StarvationMonitor;
import lamport.semantics.StubProcess;
import lamport.semantics.TestWorld;
import lamport.semantics.Violation;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** P1 waits, while P0 enters again and again, or while nobody does. */
class StarvationMonitorTest {
  private static final int LIMIT = StarvationMonitor.LIMIT;

  private final TestWorld play =
      TestWorld.startedWithHooks(
          "processes=3 rounds=unbounded app-messages=9 lose=1 duplicate=1 crashes=1 requesters=P2");
  private final StarvationMonitor monitor =
      new StarvationMonitor(play.world, play.world.awaited(), 1);
  private final StubProcess waiter = play.stubs.get(1);

  StarvationMonitorTest() {
    waiter.mayEnter = false;
    take("P1 requests");
  }

  @Test
  void theThousandthEntryIsStarvation() {
    assertThat(overtake(LIMIT - 1)).isNull();
    Violation found = overtake(1);
    assertThat(play.explain(found))
        .startsWith("P1 starves: its request of step 1 has been overtaken 1,000 times, although");
    play.history.loopAfter(2998);
    assertThat(play.explain(found))
        .startsWith("P1 starves: steps 2999 to 3001 repeat,")
        .endsWith("1,000 times. [1]");
  }

  @Test
  void aGrantStartsTheCountAgain() {
    overtake(LIMIT - 1);
    waiter.mayEnter = true;
    take("P1 enters", "P1 releases");
    waiter.mayEnter = false;
    take("P1 requests");

    assertThat(overtake(LIMIT - 1)).isNull();
    assertThat(overtake(1)).isNotNull();
  }

  @ParameterizedTest
  @ValueSource(strings = {"P2 receives from P0", "P2 loses from P0", "P2 crashes"})
  void entriesCountOnlyOnceWhileAMessageIsHeldBack(String wayOut) {
    take("P0 writes to P2");
    assertThat(overtake(LIMIT)).isNull();
    take("P2 receives and keeps from P0");
    assertThat(overtake(LIMIT)).isNull();
    take(wayOut);

    assertThat(overtake(LIMIT - 2)).isNull();
    assertThat(overtake(1)).isNotNull();
  }

  @Test
  void orWhileAnEntryIsHeldBack() {
    waiter.mayEnter = true;
    assertThat(overtake(2 * LIMIT)).isNull();
    waiter.mayEnter = false;
    take("P1 writes to P0", "P0 receives from P1");

    assertThat(overtake(LIMIT - 2)).isNull();
    assertThat(overtake(1)).isNotNull();
  }

  @Test
  void orWhileAReleaseIsHeldBack() {
    take("P2 requests", "P2 enters");

    assertThat(overtake(2 * LIMIT)).isNull();
  }

  @Test
  void aCrashFreesOnlyTheMessagesToThatProcess() {
    take("P0 writes to P1");
    overtake(1);
    take("P2 crashes");

    assertThat(overtake(LIMIT)).isNull();
  }

  @Test
  void aStepThatIsDueStaysSoUntilItIsTaken() {
    waiter.isTimerSet = true;
    overtake(1);
    take("P1 writes to P0", "P0 receives from P1");
    assertThat(overtake(LIMIT)).isNull();

    for (int counted = 1; counted < LIMIT - 1; counted++) {
      take("P1 times out");
      assertThat(overtake(2)).isNull();
    }
    take("P1 times out");
    assertThat(overtake(1)).isNotNull();
  }

  @Test
  void orWhileATimerIsSetAndDoesNotFire() {
    waiter.isTimerSet = true;
    assertThat(overtake(2 * LIMIT)).isNull();
    waiter.isTimerSet = false;
    take("P1 writes to P0", "P0 receives from P1");

    assertThat(overtake(LIMIT - 2)).isNull();
    assertThat(overtake(1)).isNotNull();
  }

  @Test
  void aProcessThatRefusesToRequestAllAlongIsToldSo() {
    take("P1 crashes");
    play.stubs.get(2).mayRequest = false;

    assertThat(overtake(LIMIT - 1)).isNull();
    assertThat(play.explain(overtake(1)))
        .startsWith(
            "P2 must be able to request, but mayRequest() stays false: others have entered 1,000 times, although");
  }

  @Test
  void aChanceToRequestStartsTheCountAgain() {
    take("P1 crashes");
    StubProcess shy = play.stubs.get(2);
    shy.mayRequest = false;
    overtake(LIMIT - 1);
    shy.mayRequest = true;
    take("P0 writes to P2", "P2 receives from P0");
    shy.mayRequest = false;

    assertThat(overtake(LIMIT - 1)).isNull();
    assertThat(overtake(1)).isNotNull();
  }

  @Test
  void theThousandthTurnWithNoGrantIsStarvation() {
    waiter.isTimerSet = true;
    take("P1 times out");

    assertThat(timeOut(LIMIT - 3)).isNull();
    Violation found = timeOut(1);
    assertThat(play.explain(found))
        .isEqualTo(
            "P1 waits, and nobody enters: the wait has lasted 1,000 turns of everyone. In each, all"
                + " messages in transit arrive and all set timers fire. [1]");
    play.history.loopAfter(play.history.length() - 1);
    assertThat(play.explain(found))
        .contains("repeat", "confirmed by running it until the wait had lasted 1,000 turns");
  }

  @Test
  void aTenthOfTheTurnsIsEnoughIfTimersFireAndTheTurnsAreLong() {
    waiter.isTimerSet = true;
    Violation found = null;
    int timeouts = 0;
    while (found == null && timeouts++ < LIMIT / 5) {
      waiter.next = (self, network) -> network.send(0, 0);
      found = take("P1 times out");
      for (int step = 0; step < 1100 && found == null; step++) {
        play.stubs.get(0).next =
            step < 1099 ? (self, network) -> network.send(0, 0) : (self, network) -> {};
        found = take(step == 0 ? "P0 receives from P1" : "P0 receives from P0");
      }
    }

    assertThat(play.explain(found)).contains("the wait has lasted 100 turns");
    assertThat(monitor.turns()).isEqualTo(100);
  }

  @Test
  void aRefusalToRequestCanOutlastTheTurnsToo() {
    take("P1 crashes");
    play.stubs.get(2).mayRequest = false;
    play.stubs.get(0).isTimerSet = true;

    Violation found = take(Collections.nCopies(LIMIT + 1, "P0 times out").toArray(String[]::new));

    assertThat(play.explain(found))
        .startsWith(
            "P2 must be able to request, but mayRequest() stays false: the wait has lasted");
  }

  @Test
  void aTurnWaitsOnlyForTheMessagesThatWereInTransitAtItsStart() {
    take("P0 writes to P2", "P0 writes to P1");

    assertThat(monitor.restOfTurn()).hasToString("[P2 receives from P0]");
  }

  @Test
  void anyGrantStartsTheCountOfTurnsAgain() {
    waiter.isTimerSet = true;
    timeOut(LIMIT - 10);
    overtake(1);

    assertThat(timeOut(LIMIT - 10)).isNull();
    assertThat(timeOut(20)).isNotNull();
  }

  @Test
  void noTurnEndsWhileATimerIsSetAndDoesNotFire() {
    waiter.isTimerSet = true;
    play.stubs.get(0).isTimerSet = true;

    assertThat(timeOut(2 * LIMIT)).isNull();
    assertThat(monitor.restOfTurn()).hasToString("[P0 times out]");
  }

  @Test
  void aWaitThatHasEndedIsNotTheNextOneOfItsProcess() {
    List<StarvationMonitor.Wait> first = monitor.waits();
    assertThat(monitor.goOn(first)).isTrue();

    waiter.mayEnter = true;
    take("P1 enters", "P1 releases", "P1 requests");
    assertThat(monitor.goOn(first)).isFalse();
    assertThat(monitor.waits()).hasSize(1);
  }

  private Violation timeOut(int times) {
    return take(Collections.nCopies(times, "P1 times out").toArray(String[]::new));
  }

  private Violation overtake(int times) {
    Violation found = null;
    for (int i = 0; i < times && found == null; i++) {
      found = take("P0 requests", "P0 enters", "P0 releases");
    }
    return found;
  }

  private Violation take(String... steps) {
    Violation found = null;
    for (String step : steps) {
      Violation violation = monitor.observe(play.take(step));
      found = found == null ? violation : found;
    }
    return found;
  }
}
