package lamport.lab.sync;

import lamport.io.BadInput;
import lamport.lab.study.Decimals;

/**
 * The phone call that the clocks come closest to ordering wrongly, or order most wrongly. The
 * caller stamps a request and calls; when the call ends, the callee stamps one too. All pairs of
 * clocks and all times after settling are tried. The components are keys of the JSON.
 *
 * @param orderedWrongly whether the callee's stamp is not the greater one, which the Strong Clock
 *     Condition requires
 * @param stamp the caller's stamp
 * @param margin the callee's stamp minus the caller's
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
   * Finds the worst call. It runs two copies of the simulation, one at the start of the call and
   * one at its end. The margin changes linearly until either copy has an event, so it is enough to
   * try calls just before and just after each event.
   *
   * @param delay δ; a call takes one tick more, because δ is a strict lower bound on its length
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

    /**
     * The worst call is from the clock that is furthest ahead, or to the one furthest behind. Both
     * are tried, because these may be the same clock, which cannot call itself.
     */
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
