package lamport.lab.sync;

import java.util.Comparator;
import java.util.PriorityQueue;
import lamport.lab.sync.Topology.Arc;
import lamport.model.physical.PhysicalClock;

/**
 * A discrete-event simulation of the clocks of a setup. An event is a send, a receipt or a change
 * of rate. Between two events every clock runs at a constant rate. Times are in {@link Ticks}.
 */
final class Simulation {
  /** The paper's condition PC1 requires a drift strictly below κ, so κ is multiplied by this. */
  private static final double JUST_INSIDE = 1 - 1e-12;

  /** Events that are due at the same time run in the order in which they were scheduled. */
  private record ClockEvent(long time, long serial, Runnable action) {}

  private final long period;
  private final long leastDelay;
  private final Environment environment;
  private final PhysicalClock[] clocks;
  private final double[] drifts;
  private final PriorityQueue<ClockEvent> queue =
      new PriorityQueue<>(
          Comparator.comparingLong(ClockEvent::time).thenComparingLong(ClockEvent::serial));
  private long now;
  private long scheduled;

  private Simulation(Setup setup) {
    Ticks ticks = setup.ticks();
    Timing timing = ticks.of(setup.timing());
    double origin = setup.origin();
    period = (long) timing.tau();
    leastDelay = (long) timing.mu();
    environment =
        switch (setup.drift()) {
          case RANDOM -> new RandomEnvironment(timing, setup.seed());
          case ADVERSARIAL -> new Adversary(setup.topology(), timing, setup.offsets());
        };
    clocks =
        setup.offsets().stream()
            .map(offset -> setup.rule().start(ticks.of(offset - origin)))
            .toArray(PhysicalClock[]::new);
    drifts = new double[clocks.length];
  }

  static Simulation start(Setup setup) {
    Simulation run = new Simulation(setup);
    double extreme = setup.timing().kappa() * JUST_INSIDE;
    for (int clock = 0; clock < run.size(); clock++) {
      run.drifts[clock] = run.environment.startsFast(clock) ? extreme : -extreme;
      run.scheduleRateSwitch(clock);
    }
    for (Arc arc : setup.topology().arcs()) {
      run.schedule(run.environment.firstSend(arc), () -> run.send(arc));
    }
    return run;
  }

  int size() {
    return clocks.length;
  }

  long nextEventTime() {
    return queue.element().time();
  }

  /** Fills in what the clocks read at a time between the latest event and the next one. */
  void read(long time, long[] readings) {
    for (int clock = 0; clock < clocks.length; clock++) {
      readings[clock] = clocks[clock].time() + counted(clock, time - now);
    }
  }

  void takeEventsThrough(long time) {
    while (nextEventTime() <= time) {
      takeEvent();
    }
  }

  void takeEvent() {
    ClockEvent event = queue.remove();
    for (int clock = 0; clock < clocks.length; clock++) {
      clocks[clock].run(counted(clock, event.time() - now));
    }
    now = event.time();
    event.action().run();
  }

  private void send(Arc arc) {
    long stamp = clocks[arc.from()].time();
    long arrival = now + leastDelay + environment.unpredictableDelay();
    schedule(arrival, () -> clocks[arc.to()].receive(stamp, leastDelay));
    schedule(now + period, () -> send(arc));
  }

  private void scheduleRateSwitch(int clock) {
    schedule(
        environment.nextSwitch(now),
        () -> {
          drifts[clock] = -drifts[clock];
          scheduleRateSwitch(clock);
        });
  }

  /** Returns how far a clock advances. The drift is rounded towards 0, so that it stays below κ. */
  private long counted(int clock, long elapsed) {
    return elapsed + (long) (drifts[clock] * elapsed);
  }

  private void schedule(long time, Runnable action) {
    queue.add(new ClockEvent(time, scheduled++, action));
  }
}
