package lamport.lab.sync;

/**
 * What one run showed.
 *
 * @param maxSkew the greatest difference between two clocks after settling
 * @param setbacks how often a clock went back, at any time
 */
public record Measurement(
    Setup setup,
    double maxSkew,
    double maxSkewAt,
    String ahead,
    String behind,
    boolean withinExactBound,
    boolean withinApproximateBound,
    long setbacks,
    long events) {

  /** Receives all readings and their skew, in ticks, just before and just after each event. */
  interface Watcher {
    void see(long time, long[] readings, long skew);
  }

  public static Measurement of(Setup setup) {
    return of(setup, (time, readings, skew) -> {});
  }

  /**
   * Runs the simulation. Between two events each clock has a constant rate, so the skew is greatest
   * at the start or the end of that interval. Reading the clocks just before and just after every
   * event therefore finds the exact maximum.
   */
  static Measurement of(Setup setup, Watcher watcher) {
    setup.requireSound();
    Ticks ticks = setup.ticks();
    long settled = ticks.of(setup.settlingTime()) + 1;
    long end = Math.max(settled, ticks.of(setup.duration()));
    Simulation run = Simulation.start(setup);
    SkewTracker tracker = new SkewTracker(run, settled, watcher);
    tracker.look(0);
    tracker.followThrough(settled);
    tracker.followThrough(end);
    Timing timing = ticks.of(setup.timing());
    int diameter = setup.topology().diameter();
    return new Measurement(
        setup,
        ticks.toTime(tracker.maxSkew),
        ticks.toTime(tracker.maxSkewAt),
        setup.topology().clocks().get(tracker.ahead),
        setup.topology().clocks().get(tracker.behind),
        tracker.maxSkew <= timing.exactBound(diameter),
        tracker.maxSkew <= timing.approximateBound(diameter),
        tracker.setbacks,
        tracker.events);
  }

  public double percentOfExactBound() {
    return 100 * maxSkew / setup.exactBound();
  }

  public double percentOfApproximateBound() {
    return 100 * maxSkew / setup.approximateBound();
  }

  private static final class SkewTracker {
    private final Simulation run;
    private final long settled;
    private final Watcher watcher;
    private final long[] readings;
    private final long[] previous;
    long maxSkew = -1;
    long maxSkewAt;
    int ahead;
    int behind;
    long setbacks;
    long events;

    SkewTracker(Simulation run, long settled, Watcher watcher) {
      this.run = run;
      this.settled = settled;
      this.watcher = watcher;
      readings = new long[run.size()];
      previous = new long[run.size()];
    }

    void followThrough(long last) {
      for (long time = run.nextEventTime(); time <= last; time = run.nextEventTime()) {
        look(time);
        run.takeEvent();
        events++;
        look(time);
      }
      look(last);
    }

    void look(long time) {
      run.read(time, readings);
      int latest = 0;
      int earliest = 0;
      for (int clock = 0; clock < readings.length; clock++) {
        setbacks += readings[clock] < previous[clock] ? 1 : 0;
        previous[clock] = readings[clock];
        latest = readings[clock] > readings[latest] ? clock : latest;
        earliest = readings[clock] < readings[earliest] ? clock : earliest;
      }
      long skew = readings[latest] - readings[earliest];
      if (time >= settled && skew > maxSkew) {
        maxSkew = skew;
        maxSkewAt = time;
        ahead = latest;
        behind = earliest;
      }
      watcher.see(time, readings, skew);
    }
  }
}
