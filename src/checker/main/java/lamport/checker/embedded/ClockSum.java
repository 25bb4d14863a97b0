package lamport.checker.embedded;

import java.util.Arrays;
import lamport.checker.search.Successors;
import lamport.checker.search.Sweep;

/**
 * The sum of all clocks, as a measure of {@linkplain lamport.checker.search.StateSpace#progress
 * progress}. A step that keeps the sum also keeps each clock, since no clock runs backwards. So the
 * states with one sum can be grouped by a hash of their clocks.
 */
final class ClockSum {
  /**
   * The factor of each process's clock in the hash. Clocks that differ by little get different
   * hashes.
   */
  private static final int[] WEIGHTS = {0, 1, 12, 41, 77, 26, 101, 58, 119, 90};

  private final StepCache[] caches;
  private final boolean mayCall;

  /**
   * For each local state and process, the complement of its clock's low 31 bits. It needs no lock,
   * since a thread that reads 0 computes the same entry again.
   */
  private int[] known = {};

  ClockSum(StepCache[] caches, boolean mayCall) {
    this.caches = caches;
    this.mayCall = mayCall;
  }

  /** The progress of the step to the current target. Only a call moves the clock of a peer. */
  long ofStep(int[] state, Successors next) {
    if (!mayCall) {
      return ofProcess(StepCode.process(next.step()), state, next);
    }
    long progress = 0;
    for (int p = 0; p < caches.length; p++) {
      progress += ofProcess(p, state, next);
    }
    return progress;
  }

  private long ofProcess(int p, int[] state, Successors next) {
    long ticks = (long) time(p, next.get(p)) - time(p, state[p]);
    return (ticks << Integer.SIZE) | ((ticks * WEIGHTS[p]) & Sweep.GROUP_MASK);
  }

  private int time(int p, int local) {
    int[] all = known;
    int at = local * caches.length + p;
    int entry = at < all.length ? all[at] : 0;
    return ~(entry != 0 ? entry : learn(at));
  }

  private int learn(int at) {
    int[] all = known;
    if (at >= all.length) {
      all = Arrays.copyOf(all, 2 * at + 1);
      known = all;
    }
    int entry = ~((int) caches[at % caches.length].time(at / caches.length) & Integer.MAX_VALUE);
    all[at] = entry;
    return entry;
  }
}
