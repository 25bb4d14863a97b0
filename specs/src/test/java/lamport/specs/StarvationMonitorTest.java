package lamport.specs;

import lamport.specs.OvertakingMonitor;

import static org.assertj.core.api.Assertions.assertThat;

import lamport.semantics.StubProcess;
import lamport.semantics.TestWorld;
import lamport.semantics.Violation;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** P1 waits while P0 enters again and again. */
class OvertakingMonitorTest {
  private static final int LIMIT = OvertakingMonitor.LIMIT;

  private final TestWorld play =
      TestWorld.startedWithHooks(
          "processes=3 rounds=unbounded app-messages=9 lose=1 duplicate=1 crashes=1 requesters=P2");
  private final OvertakingMonitor monitor = new OvertakingMonitor(play.world);
  private final StubProcess waiter = play.stubs.get(1);

  OvertakingMonitorTest() {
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
