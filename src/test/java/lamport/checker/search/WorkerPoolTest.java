package lamport.checker.search;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

/** The timeouts turn a deadlock into a failure. */
@Timeout(value = 120, threadMode = Timeout.ThreadMode.SEPARATE_THREAD)
class WorkerPoolTest {
  private final Control control = new Control(4, 1, 1, 1);

  /** A helper that wakes late finds the next call's jobs. */
  @Test
  void everyJobEndsWithinItsCallAndASingleOneStaysOnTheCaller() {
    AtomicInteger done = new AtomicInteger();
    Set<Thread> runners = new HashSet<>();
    try (WorkerPool pool = new WorkerPool(control)) {
      for (int round = 1; round <= 20_000; round++) {
        pool.runAll(Collections.nCopies(4, done::incrementAndGet));
        assertThat(done).hasValue(4 * round);
        pool.runAll(List.of(() -> runners.add(Thread.currentThread())));
      }
    }

    assertThat(runners).containsExactly(Thread.currentThread());
  }

  @Test
  void aFailureStopsTheControlAndReachesTheCaller() {
    Runnable failing =
        () -> {
          throw new IdSpaceFull("states");
        };
    try (WorkerPool pool = new WorkerPool(control)) {
      assertThatThrownBy(() -> pool.runAll(List.of(() -> {}, failing)))
          .isInstanceOf(IdSpaceFull.class);
    }

    assertThat(control.reached()).isEqualTo(Limit.ID_SPACE);
  }
}
