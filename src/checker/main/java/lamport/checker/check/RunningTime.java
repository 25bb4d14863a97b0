package lamport.checker.check;

import java.util.concurrent.TimeUnit;
import lamport.checker.guard.Watchdog;
import lamport.io.child.Debugger;

/** The clock that time limits go by. It stands still at a breakpoint. */
final class RunningTime {
  /** A job is polled more often, so in a longer gap the debugger has stopped every thread. */
  private static final long LONGEST_GAP = TimeUnit.MILLISECONDS.toNanos(2L * Watchdog.POLL_MILLIS);

  /** A shorter gap is not worth the start-up time that asking for the debugger costs. */
  private static final long SHORTEST_PAUSE = LONGEST_GAP / 4;

  private static long lastReading = System.nanoTime();
  private static long counted;

  private RunningTime() {}

  /** As {@link System#nanoTime}, only differences mean anything. */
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
