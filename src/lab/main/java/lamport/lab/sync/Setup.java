package lamport.lab.sync;

import java.util.Collections;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import lamport.io.BadInput;
import lamport.lab.study.Decimals;

/**
 * The inputs of a simulation. The same setup always gives the same run.
 *
 * @param offsets each clock's reading at time 0
 */
public record Setup(
    Topology topology,
    Timing timing,
    Drift drift,
    ClockRule rule,
    List<Double> offsets,
    double duration,
    long seed) {

  private static final double MOST_WORK = 1e10;
  private static final double MOST_IN_FLIGHT = 2e6;
  private static final int WORK_OF_QUEUEING = 100;
  private static final int FEWEST_TICKS = 1_000;

  /**
   * Returns how far apart clocks start by default: twice the exact bound, so that they converge
   * visibly.
   */
  public static double usualSpread(Topology topology, Timing timing) {
    double bound = timing.exactBound(topology.diameter());
    return bound > 0 ? 2 * bound : timing.tau();
  }

  /**
   * Returns starting offsets from 0 to {@code spread}. With random drift they are uniform.
   * Otherwise the adversary's leader starts at {@code spread}, and all others at 0.
   */
  public static List<Double> offsets(Topology topology, Drift drift, double spread, long seed) {
    Timing.requireTime("--spread", spread);
    if (drift == Drift.RANDOM) {
      SplittableRandom random = new SplittableRandom(seed).split();
      return random.doubles(topology.size()).mapToObj(u -> u * spread).toList();
    }
    int leader = Adversary.leader(topology, Collections.nCopies(topology.size(), 0.0));
    return IntStream.range(0, topology.size()).mapToObj(p -> p == leader ? spread : 0.0).toList();
  }

  public double settlingTime() {
    return timing.settlingTime(topology.diameter());
  }

  public double approximateBound() {
    return timing.approximateBound(topology.diameter());
  }

  public double exactBound() {
    return timing.exactBound(topology.diameter());
  }

  /** Refuses a run that would end before it settles, take too long, or be too imprecise. */
  public void requireSound() {
    if (offsets.size() != topology.size()) {
      throw new BadInput(
          "--offsets has " + offsets.size() + " values for " + topology.size() + " clocks");
    } else if (!offsets.stream().allMatch(offset -> Math.abs(offset) <= 1e15)) {
      throw new BadInput("--offsets must be numbers from -1e15 to 1e15");
    } else if (!(duration > settlingTime())) {
      throw new BadInput(
          "--duration must be above the settling time, which is " + Decimals.of(settlingTime()));
    }
    requireAffordable(work());
    if (topology.arcs().size() * (timing.mu() + timing.xi()) / timing.tau() > MOST_IN_FLIGHT) {
      throw new BadInput("over 2,000,000 messages would be in flight; raise --tau");
    }
    requireResolved("κτ", timing.kappa() * timing.tau());
    requireResolved("τ", timing.tau());
    requireResolved("μ", timing.mu());
    requireResolved("ξ", timing.xi());
  }

  /**
   * Estimates the cost of the run. Each event advances every clock and passes through the queue.
   */
  public double work() {
    double events = (2.0 * topology.arcs().size() + topology.size()) * duration / timing.tau();
    return events * (topology.size() + WORK_OF_QUEUEING);
  }

  public static void requireAffordable(double work) {
    if (work > MOST_WORK) {
      throw new BadInput(
          Decimals.format(
              "this is %s times the limit of 1e10 for events × (clocks + 100); ask for less time or"
                  + " fewer clocks",
              Math.ceil(10 * work / MOST_WORK) / 10));
    }
  }

  void requireResolved(String name, double time) {
    if (time > 0 && ticks().of(time) < FEWEST_TICKS) {
      throw new BadInput(
          name + " is too small beside the duration and the offsets to be simulated faithfully");
    }
  }

  /**
   * Returns the lowest offset. The simulation subtracts it, since its clocks cannot be negative.
   */
  double origin() {
    return Collections.min(offsets);
  }

  Ticks ticks() {
    return Ticks.toCount(Collections.max(offsets) - origin() + 2 * duration);
  }
}
