package lamport.checker.check;

import java.util.concurrent.TimeUnit;
import lamport.checker.guard.Watchdog;
import lamport.io.child.Debugger;

/** The clock for time limits. It pauses while a debugger is stopped at a breakpoint. */
final class RunningTime {
  /**
   * The clock is normally read more often than this, so a longer gap means that the debugger had
   * stopped every thread.
   */
  private static final long LONGEST_GAP = TimeUnit.MILLISECONDS.toNanos(2L * Watchdog.POLL_MILLIS);

  /**
   * Shorter gaps are counted without looking for a debugger, because that would slow down start-up.
   */
  private static final long SHORTEST_PAUSE = LONGEST_GAP / 4;

  private static long lastReading = System.nanoTime();
  private static long counted;

  private RunningTime() {}

  /** Returns the running time. As with {@link System#nanoTime}, only differences are meaningful. */
  static synchronized long nanos() {
    long gap = System.nanoTime() - lastReading;
    if (gap < SHORTEST_PAUSE || !Debugger.isPresent()) {
      counted += gap;
    } else if (!Debugger.holdsAThread()) {
      counted += Math.min(gap, LONGEST_GAP);
    }
    lastReading += gap;
    return counted;
  }
}
