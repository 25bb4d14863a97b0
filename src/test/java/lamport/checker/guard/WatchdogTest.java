package lamport.checker.guard;

import static java.lang.Thread.State.BLOCKED;
import static java.lang.Thread.State.RUNNABLE;
import static java.lang.Thread.State.WAITING;
import static org.assertj.core.api.Assertions.assertThat;

import java.util.function.IntFunction;
import org.junit.jupiter.api.Test;

class WatchdogTest {
  private static final int NEVER = 5000;
  private static final long MILLISECOND = 1_000_000;

  @Test
  void aCallThatGetsLittleOfABusyMachineIsNotStuck() {
    assertThat(pollsUntilStuck(poll -> RUNNABLE, MILLISECOND, false)).isEqualTo(NEVER);
    assertThat(pollsUntilStuck(poll -> WAITING, MILLISECOND, false)).isEqualTo(NEVER);
  }

  @Test
  void norIsOneThatWaitsForAThreadThatRuns() {
    assertThat(pollsUntilStuck(poll -> WAITING, 0, true)).isEqualTo(NEVER);
  }

  @Test
  void onePollOfWaitingAfterStarvationIsNoSecondOfWaiting() {
    assertThat(pollsUntilStuck(poll -> poll == 20 ? WAITING : RUNNABLE, 0, false)).isEqualTo(600);
  }

  @Test
  void spinningWaitingAndDeadlockAreStuck() {
    assertThat(pollsUntilStuck(poll -> RUNNABLE, 100 * MILLISECOND, false)).isEqualTo(151);
    assertThat(pollsUntilStuck(poll -> WAITING, 0, false)).isEqualTo(10);
    assertThat(pollsUntilStuck(poll -> BLOCKED, 0, false)).isEqualTo(600);
  }

  private static int pollsUntilStuck(
      IntFunction<Thread.State> state, long cpuPerPoll, boolean lockOwnerRuns) {
    Watchdog.CallProgress progress = new Watchdog.CallProgress(1);
    int poll = 0;
    while (poll < NEVER && !progress.isStuck(state.apply(poll), poll * cpuPerPoll, lockOwnerRuns)) {
      poll++;
    }
    return poll;
  }
}
