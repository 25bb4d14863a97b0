package lamport.lab.sync;

import lamport.io.BadInput;
import lamport.lab.study.Decimals;

/**
 * The worst of all phone calls after settling: from any clock to any other, at any time. Its
 * components are keys of the JSON.
 *
 * @param orderedWrongly also if the stamps are equal: the Strong Clock Condition asks for a greater
 *     one
 * @param stamp of the request that the caller makes as the call starts
 * @param margin by how much the stamp of the request that is made as it ends is greater
 */
record WorstCall(
    boolean orderedWrongly,
    String caller,
    String callee,
    double placedAt,
    double stamp,
    double margin) {
  private static void requireRoom(Setup setup, double delay) {
    if (Timing.requireTime("--call-delay", delay) == 0) {
      throw new BadInput("--call-delay must be above 0");
    } else if (setup.duration() <= setup.settlingTime() + delay) {
      throw new BadInput(
          "--duration leaves no time for a call; it must be above "
              + Decimals.of(setup.settlingTime() + delay));
    }

    setup.requireResolved("--call-delay", delay);
  }

  /**
   * Plays the run twice, one copy a call ahead of the other. A call's margin is linear in its time
   * until either copy has an event, so it is least on one side of such an event.
   *
   * @param delay δ; a call takes one tick more, as δ is below the quickest call's delay
   */
  static WorstCall worst(Setup setup, double delay) {
    requireRoom(setup, delay);
    Ticks ticks = setup.ticks();
    long length = ticks.of(delay) + 1;
    long last = ticks.of(setup.duration()) - length;
    Simulation atStart = Simulation.start(setup);
    Simulation atEnd = Simulation.start(setup);
    CallSearch search = new CallSearch(atStart, atEnd, length);
    long time = ticks.of(setup.settlingTime()) + 1;
    while (true) {
      atStart.takeEventsThrough(time);
      atEnd.takeEventsThrough(time + length);
      search.tryCallsAt(time);
      if (time >= last) {
        break;
      }
      time = Math.min(last, Math.min(atStart.nextEventTime(), atEnd.nextEventTime() - length));
      search.tryCallsAt(time);
    }
    return new WorstCall(
        search.margin <= 0,
        setup.topology().clocks().get(search.caller),
        setup.topology().clocks().get(search.callee),
        ticks.toTime(search.placedAt),
        setup.origin() + ticks.toTime(search.stamp),
        ticks.toTime(search.margin));
  }

  private static final class CallSearch {
    private static final int NOBODY = -1;
    private static final int LATEST = 1;
    private static final int EARLIEST = -1;

    private final Simulation atStart;
    private final Simulation atEnd;
    private final long length;
    private final long[] starts;
    private final long[] ends;
    long margin = Long.MAX_VALUE;
    int caller;
    int callee;
    long placedAt;
    long stamp;

    CallSearch(Simulation atStart, Simulation atEnd, long length) {
      this.atStart = atStart;
      this.atEnd = atEnd;
      this.length = length;
      starts = new long[atStart.size()];
      ends = new long[atStart.size()];
    }

    /** The worst call is from the latest clock or to the earliest; one clock may be both. */
    void tryCallsAt(long time) {
      atStart.read(time, starts);
      atEnd.read(time + length, ends);
      int latest = extreme(starts, LATEST, NOBODY);
      int earliest = extreme(ends, EARLIEST, NOBODY);
      tryCall(time, latest, extreme(ends, EARLIEST, latest));
      tryCall(time, extreme(starts, LATEST, earliest), earliest);
    }

    private void tryCall(long time, int from, int to) {
      if (ends[to] - starts[from] < margin) {
        margin = ends[to] - starts[from];
        caller = from;
        callee = to;
        placedAt = time;
        stamp = starts[from];
      }
    }

    private static int extreme(long[] readings, int sign, int excluded) {
      int best = excluded == 0 ? 1 : 0;
      for (int clock = best + 1; clock < readings.length; clock++) {
        if (clock != excluded && sign * readings[clock] > sign * readings[best]) {
          best = clock;
        }
      }
      return best;
    }
  }
}
