package lamport.lab.sync;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.LongSummaryStatistics;
import java.util.Random;
import lamport.lab.sync.Topology.Arc;
import net.jqwik.api.Arbitraries;
import net.jqwik.api.Arbitrary;
import net.jqwik.api.Assume;
import net.jqwik.api.Combinators;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.Provide;

class SkewTest {
  private static final Timing USUAL = new Timing(0.01, 10, 0.5, 0.5);
  private static final int SAMPLES = 4_000;

  @Example
  void theBoundsAreThePapers() {
    assertThat(USUAL.approximateBound(4)).isCloseTo(0.8 + 2, within(1e-12));
    assertThat(USUAL.exactBound(4)).isCloseTo(0.88 + 2 + 0.005 / 0.99, within(1e-12));
    assertThat(USUAL.settlingTime(4)).isCloseTo(44 + 0.5 / 0.99, within(1e-12));
    assertThat(List.of(Topology.ring(5), Topology.line(6), Topology.complete(5)))
        .extracting(Topology::diameter)
        .containsExactly(4, 5, 1);
  }

  @Property(tries = 1_000)
  void noClockGoesBackAndTheSkewNeverPassesTheExactBound(@ForAll("setups") Setup setup) {
    Measurement measured = Measurement.of(setup);
    assertThat(measured.setbacks()).isZero();
    assertThat(measured.withinExactBound()).isTrue();
    assertThat(measured.maxSkew()).isBetween(0.0, setup.exactBound());
  }

  @Property(tries = 100)
  void theAdversaryGetsWhatItsStrategyPromisesOnAnyGraph(@ForAll("graphs") Topology graph) {
    int d = graph.diameter();
    double promised = 2 * 0.01 * d * 10 + d * 0.5 + 0.01 * d;
    Setup setup = usual(graph, Drift.ADVERSARIAL, ClockRule.PAPER);
    assertThat(Measurement.of(setup).maxSkew())
        .isCloseTo(promised, within(1e-6))
        .isGreaterThan(0.9 * setup.exactBound());
  }

  @Property(tries = 50)
  void leavingOutTheLeastDelayPassesTheBound(@ForAll("graphs") Topology graph) {
    Measurement measured =
        Measurement.of(usual(graph, Drift.ADVERSARIAL, ClockRule.NO_LEAST_DELAY));
    assertThat(measured.withinExactBound()).isFalse();
    assertThat(measured.setbacks()).isZero();
  }

  @Property(tries = 50)
  void leavingOutTheMaximumSetsAClockBack(@ForAll("graphs") Topology graph, @ForAll Drift drift) {
    assertThat(Measurement.of(usual(graph, drift, ClockRule.NO_MAX)).setbacks()).isPositive();
  }

  @Property(tries = 50)
  void samplingComesCloseToTheGreatestSkewAndNeverPassesIt(@ForAll("setups") Setup setup) {
    Ticks ticks = setup.ticks();
    double step = (setup.duration() - setup.settlingTime()) / SAMPLES;
    Simulation run = Simulation.start(setup);
    double sampled = 0;
    for (int sample = 0; sample < SAMPLES; sample++) {
      long time = ticks.of(setup.settlingTime() + sample * step) + 1;
      LongSummaryStatistics all = Arrays.stream(readingsAt(run, time)).summaryStatistics();
      sampled = Math.max(sampled, ticks.toTime(all.getMax() - all.getMin()));
    }
    double exact = Measurement.of(setup).maxSkew();
    Timing timing = setup.timing();
    // Between two samples the skew can grow by drift, and by the κμ that a receipt may overshoot.
    double unseen = 2 * timing.kappa() * (step + timing.mu());
    assertThat(sampled).isBetween(exact - unseen - 1e-9, exact + 1e-9);
  }

  @Property(tries = 100)
  void betweenEventsEveryClockKeepsToPc1(@ForAll("setups") Setup setup) {
    Simulation run = Simulation.start(setup);
    for (int event = 0; event < 50; event++) {
      long start = run.nextEventTime();
      long[] before = readingsAt(run, start);
      long elapsed = run.nextEventTime() - start;
      long[] after = new long[run.size()];
      run.read(start + elapsed, after);
      for (int clock = 0; clock < after.length; clock++) {
        double most = setup.timing().kappa() * elapsed;
        assertThat((double) Math.abs(after[clock] - before[clock] - elapsed))
            .isBetween(0.999 * most - 1, most);
      }
    }
  }

  @Property(tries = 300)
  void noCallThatTakesTheSafeDelayIsOrderedWrongly(@ForAll("setups") Setup setup) {
    double safe = setup.timing().safeCallDelay(Measurement.of(setup).maxSkew());
    Assume.that(safe > 1e-3 && setup.settlingTime() + 2 * safe < setup.duration());
    assertThat(WorstCall.worst(setup, safe + 1e-9).orderedWrongly()).isFalse();
  }

  @Property(tries = 100)
  void aCallWellUnderTheSkewIs(@ForAll("graphs") Topology graph) {
    Setup setup = usual(graph, Drift.ADVERSARIAL, ClockRule.PAPER);
    assertThat(WorstCall.worst(setup, Measurement.of(setup).maxSkew() / 2).orderedWrongly())
        .isTrue();
  }

  @Property(tries = 30)
  void theWorstCallIsRealAndNoSampledCallIsWorse(@ForAll("graphs") Topology graph) {
    Setup setup = usual(graph, Drift.RANDOM, ClockRule.PAPER);
    double delay = 0.3;
    Ticks ticks = setup.ticks();
    Simulation atStart = Simulation.start(setup);
    Simulation atEnd = Simulation.start(setup);
    double step = (setup.duration() - setup.settlingTime() - delay) / SAMPLES;
    long least = Long.MAX_VALUE;
    for (int sample = 0; sample < SAMPLES; sample++) {
      long time = ticks.of(setup.settlingTime() + sample * step) + 1;
      long[] starts = readingsAt(atStart, time);
      long[] ends = readingsAt(atEnd, time + ticks.of(delay));
      for (int from = 0; from < starts.length; from++) {
        for (int to = 0; to < ends.length; to++) {
          least = from == to ? least : Math.min(least, ends[to] - starts[from]);
        }
      }
    }
    double sampled = ticks.toTime(least);
    assertThat(WorstCall.worst(setup, delay).margin()).isBetween(sampled - 0.01, sampled + 1e-9);
  }

  /** A ring through all clocks, with chords: strongly connected, and of any diameter. */
  @Provide
  Arbitrary<Topology> graphs() {
    return Combinators.combine(
            Arbitraries.integers().between(2, 7),
            Arbitraries.integers().between(0, 12),
            Arbitraries.longs())
        .as(
            (size, chords, seed) -> {
              List<Arc> arcs = new ArrayList<>(Topology.ring(size).arcs());
              Random random = new Random(seed);
              for (int chord = 0; chord < chords; chord++) {
                int from = random.nextInt(size);
                arcs.add(new Arc(from, (from + 1 + random.nextInt(size - 1)) % size));
              }
              return new Topology("given", Topology.ring(size).clocks(), arcs);
            });
  }

  /**
   * Includes delays that break the paper's assumption μ + ξ ≪ τ, which the exact bound does not
   * need.
   */
  @Provide
  Arbitrary<Setup> setups() {
    Arbitrary<Double> delays = Arbitraries.of(0.0, 0.01, 0.5, 3.0, 25.0);
    Arbitrary<Timing> timings =
        Combinators.combine(
                Arbitraries.of(0.0, 1e-6, 1e-3, 0.01, 0.1, 0.5, 0.9),
                Arbitraries.of(1.0, 5.0, 20.0),
                delays,
                delays)
            .as(Timing::new);
    return Combinators.combine(
            graphs(),
            timings,
            Arbitraries.of(Drift.class),
            Arbitraries.of(0.0, 1.0, 1000.0),
            Arbitraries.longs())
        .as(
            (graph, timing, drift, spread, seed) ->
                setup(graph, timing, drift, ClockRule.PAPER, spread, seed));
  }

  private static Setup usual(Topology graph, Drift drift, ClockRule rule) {
    return setup(graph, USUAL, drift, rule, Setup.usualSpread(graph, USUAL), 1);
  }

  private static Setup setup(
      Topology graph, Timing timing, Drift drift, ClockRule rule, double spread, long seed) {
    double duration = timing.settlingTime(graph.diameter()) + 30 * timing.tau();
    return new Setup(
        graph, timing, drift, rule, Setup.offsets(graph, drift, spread, seed), duration, seed);
  }

  private static long[] readingsAt(Simulation run, long time) {
    run.takeEventsThrough(time);
    long[] readings = new long[run.size()];
    run.read(time, readings);
    return readings;
  }
}
