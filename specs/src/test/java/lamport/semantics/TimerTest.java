package lamport.semantics;

import static lamport.semantics.TestWorld.startedWithHooks;
import static org.assertj.core.api.Assertions.assertThat;

import lamport.model.mistakes.GiveUp;
import lamport.problems.mutex.Mutex;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** A set timer fires early within its budget, and for free when no other fair step is enabled. */
class TimerTest {
  @Test
  void onlyASetTimerFires() {
    TestWorld play = startedWithHooks("");
    assertThat(play.enabled()).containsExactly("P0 requests", "P1 requests");

    play.stubs.get(1).isTimerSet = true;
    play.take("P1 times out", (self, network) -> network.send(0, "again"));

    assertThat(play.stubs.get(1).log).containsExactly("start", "timeout");
    assertThat(play.enabled())
        .containsExactly("P0 requests", "P1 requests", "P0 receives from P1", "P1 times out");
    assertThat(play.world.postponed()).isEmpty();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "P0 requests | P0 enters,P0 releases",
        "P0 requests,P0 enters | P0 releases",
        "P0 writes to P1 | P1 receives from P0"
      })
  void whileAFairStepIsEnabledItFiresOnlyWithinItsBudget(String busy, String toRest) {
    TestWorld play = startedWithHooks("timeouts=2 app-messages=1");
    play.stubs.get(1).isTimerSet = true;
    play.take(busy.split(","));

    play.take("P1 times out", "P1 times out");
    assertThat(play.world.used(Bound.TIMEOUTS)).isEqualTo(2);
    assertThat(play.enabled()).doesNotContain("P1 times out");
    assertThat(play.world.postponed()).hasToString("[P1 times out]");

    play.take(toRest.split(","));
    assertThat(play.enabled()).contains("P1 times out");
    assertThat(play.world.postponed()).isEmpty();
  }

  @ParameterizedTest
  @ValueSource(ints = {0, 1})
  void atRestAllTimersFireForFree(int budget) {
    TestWorld play = startedWithHooks("app-messages=1 crashes=1 timeouts=" + budget);
    play.stubs.forEach(stub -> stub.isTimerSet = true);

    play.take("P0 times out", "P1 times out", "P0 times out");

    assertThat(play.world.used(Bound.TIMEOUTS)).isZero();
    assertThat(play.world.allows(play.step("P1 times out").action)).isEqualTo(budget > 0);
  }

  @Test
  void aCrashedProcessHasNoTimer() {
    TestWorld play = startedWithHooks("crashes=1 timeouts=0");
    play.stubs.get(0).isTimerSet = true;

    play.take("P0 crashes");
    assertThat(play.enabled()).containsExactly("P1 requests");
    play.take("P1 requests");
    assertThat(play.world.postponed()).isEmpty();
  }

  @Test
  void aSetTimerIsNoDeadlockButOneThatFiresInVainIsALoop() {
    TestWorld play = startedWithHooks("timeouts=0");
    play.stubs.get(0).mayEnter = false;
    play.take("P0 requests");
    assertThat(play.deadlock()).startsWith("P0 waits for ever");

    play.stubs.get(0).isTimerSet = true;
    assertThat(play.deadlock()).isEmpty();

    WeakFairness loop = WeakFairness.atLoopStart(play.world);
    loop.beforeStep(play.step("P0 times out"));
    play.take("P0 times out");
    play.history.loopAfter(1);
    assertThat(play.explain(loop.atLoopEnd())).startsWith("P0 waits for ever: step 2 can repeat");
  }

  @ParameterizedTest
  @CsvSource({
    "0, true, true, false",
    "1, true, true, false",
    "0, true, false, true",
    "0, false, true, true"
  })
  void aLoopAllRoundWhichATimerIsSetAndSilentIsUnfair(
      int budget, boolean isSetAtFirst, boolean isSetLater, boolean starves) {
    TestWorld play = startedWithHooks("timeouts=" + budget);
    StubProcess waiter = play.stubs.get(1);
    waiter.mayEnter = false;
    waiter.isTimerSet = isSetAtFirst;
    play.take("P1 requests", (self, network) -> network.send(0, 0));

    WeakFairness loop = WeakFairness.atLoopStart(play.world);
    loop.beforeStep(play.step("P0 receives from P1"));
    play.take("P0 receives from P1", (self, network) -> network.send(1, 0));
    waiter.isTimerSet = isSetLater;
    loop.beforeStep(play.step("P1 receives from P0"));
    play.take("P1 receives from P0", (self, network) -> network.send(0, 0));

    assertThat(!loop.atLoopEnd().isEmpty()).isEqualTo(starves);
  }

  @Test
  void givingUpOutlivesACrashButLetsTwoHoldIfThePeerIsSlow() {
    TestWorld crashed = giveUp("crashes=1 timeouts=0");
    crashed.take("P1 crashes", "P0 requests", "P0 times out", "P0 enters");
    assertThat(crashed.world.waiters()).isZero();

    TestWorld slow = giveUp("");
    slow.take("P0 requests", "P1 requests", "P0 receives from P1", "P1 receives from P0");
    assertThat(
            slow.violations(
                slow.take("P0 receives from P1", "P0 enters", "P1 times out", "P1 enters")))
        .startsWith("P0 and P1 both hold the resource.");
  }

  private static TestWorld giveUp(String settings) {
    TestWorld play = new TestWorld(new Mutex(GiveUp.class), GiveUp.class, settings, GiveUp::new);
    play.start();
    return play;
  }
}
