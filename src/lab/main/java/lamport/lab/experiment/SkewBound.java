package lamport.lab.experiment;

import static lamport.lab.experiment.Parameter.KAPPA;
import static lamport.lab.experiment.Parameter.PERIODS;
import static lamport.lab.experiment.Parameter.TAU;

import java.util.ArrayList;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Locale;
import java.util.function.Predicate;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;
import lamport.io.BadInput;
import lamport.io.Text;
import lamport.lab.study.Chart;
import lamport.lab.study.Decimals;
import lamport.lab.study.Hypothesis;
import lamport.lab.study.Statistics;
import lamport.lab.study.StudyResult;
import lamport.lab.study.StudyResult.StudyKind;
import lamport.lab.study.Table;
import lamport.lab.study.Table.Percent;
import lamport.lab.sync.ClockRule;
import lamport.lab.sync.Drift;
import lamport.lab.sync.Measurement;
import lamport.lab.sync.Setup;
import lamport.lab.sync.Timing;
import lamport.lab.sync.Topology;

/** E4: whether physical clocks ever pass the theorem's bound, and how close they come. */
final class SkewBound {
  private static final double ADVERSARY_AIM = 90;

  /** The results at one graph, κ and τ. The adversary makes no random choice, so it has one run. */
  private record SkewCell(Setup setup, List<Measurement> random, Measurement adversarial) {
    double tau() {
      return setup.timing().tau();
    }

    String series(String drift) {
      return drift + ", κ " + Decimals.of(setup.timing().kappa());
    }

    double worst() {
      return adversarial.percentOfExactBound();
    }

    Statistics reached() {
      return Statistics.of(random.stream().mapToDouble(Measurement::percentOfExactBound));
    }
  }

  private record SkewParameters(double mu, double xi, int periods, String rule) {}

  private SkewBound() {}

  static StudyResult run(ExperimentSettings settings) {
    Seeds seeds = settings.seeds();
    ClockRule rule = settings.rule();
    int periods = settings.one(PERIODS);
    List<SkewCell> cells = new ArrayList<>();
    for (Setup worst : adversarialSetups(settings)) {
      List<Measurement> random =
          seeds.all().stream()
              .map(seed -> setup(worst.topology(), worst.timing(), Drift.RANDOM, seed, settings))
              .map(Measurement::of)
              .toList();
      cells.add(new SkewCell(worst, random, Measurement.of(worst)));
    }
    List<Measurement> random = cells.stream().flatMap(cell -> cell.random().stream()).toList();
    List<Measurement> adversarial = cells.stream().map(SkewCell::adversarial).toList();
    List<Measurement> all = Stream.concat(random.stream(), adversarial.stream()).toList();
    return new StudyResult(
        StudyKind.EXPERIMENT,
        "E4: the skew of physical clocks against the paper's bounds",
        Decimals.format(
            "μ = %s, ξ = %s, %s periods after settling, %s%s. The last three columns are the greatest"
                + " skew as a percentage of the exact bound: of random runs the mean ± one standard"
                + " deviation and the most, and of the adversary's one run.",
            settings.mu(),
            settings.xi(),
            periods,
            seeds,
            rule == ClockRule.PAPER ? "" : ", with the mistake " + rule),
        table(cells),
        hypotheses(random, adversarial, all),
        List.of(Timing.SYMBOLS, Timing.BOUNDS, remark(adversarial)),
        settings.graphs().stream().map(graph -> chart(graph, cells)).toList(),
        seeds.details(
            "e4", new SkewParameters(settings.mu(), settings.xi(), periods, rule.toString())),
        runs(all).toString());
  }

  /** Returns the adversary's setup for each cell. Refuses the experiment if one cannot be run. */
  private static List<Setup> adversarialSetups(ExperimentSettings settings) {
    Parameter.requireBetween("the number of graphs", settings.graphs().size(), 1, 100);
    List<Setup> cells = new ArrayList<>();
    double work = 0;
    for (Topology graph : settings.graphs()) {
      for (double kappa : settings.all(KAPPA)) {
        for (double tau : settings.all(TAU)) {
          Timing timing = Timing.checked(kappa, tau, settings.mu(), settings.xi());
          Setup cell = setup(graph, timing, Drift.ADVERSARIAL, 0, settings);
          if (cell.exactBound() == 0) {
            throw new BadInput("with --kappa and --xi both 0 there is no skew to measure");
          }
          cell.requireSound();
          cells.add(cell);
          work += cell.work() * (settings.seeds().count() + 1);
          Setup.requireAffordable(work);
          settings.seeds().requireFewEnoughRuns(cells.size());
        }
      }
    }
    return cells;
  }

  private static Setup setup(
      Topology graph, Timing timing, Drift drift, long seed, ExperimentSettings settings) {
    List<Double> offsets = Setup.offsets(graph, drift, Setup.usualSpread(graph, timing), seed);
    double duration = timing.settlingTime(graph.diameter()) + settings.one(PERIODS) * timing.tau();
    return new Setup(graph, timing, drift, settings.rule(), offsets, duration, seed);
  }

  private static List<Hypothesis> hypotheses(
      List<Measurement> random, List<Measurement> adversarial, List<Measurement> all) {
    double most = all.stream().mapToDouble(Measurement::percentOfExactBound).max().orElseThrow();
    return List.of(
        never("No clock goes back.", all, m -> m.setbacks() > 0, "set a clock back."),
        never(
            "After settling, no run passes the exact bound.",
            all,
            m -> !m.withinExactBound(),
            "passed it. The most was " + Decimals.hundredths(most) + "% of it."),
        never(
            "No random run passes the approximate bound.",
            random,
            m -> !m.withinApproximateBound(),
            "passed it. They reached "
                + range(random, Measurement::percentOfApproximateBound)
                + " of it."),
        Hypothesis.of(
            "The adversary reaches 90% of the exact bound everywhere.",
            adversarial.stream().allMatch(run -> run.percentOfExactBound() >= ADVERSARY_AIM),
            "It reached " + range(adversarial, Measurement::percentOfExactBound) + "."));
  }

  private static Hypothesis never(
      String statement, List<Measurement> runs, Predicate<Measurement> fault, String did) {
    long faulty = runs.stream().filter(fault).count();
    return Hypothesis.of(
        statement, faulty == 0, faulty + " of " + Text.count(runs.size(), "run") + " " + did);
  }

  private static String remark(List<Measurement> adversarial) {
    return ("The adversary reached %s of the approximate bound, which leaves out the drift while"
            + " messages are under way.")
        .formatted(range(adversarial, Measurement::percentOfApproximateBound));
  }

  private static String range(List<Measurement> runs, ToDoubleFunction<Measurement> percent) {
    DoubleSummaryStatistics all = runs.stream().mapToDouble(percent).summaryStatistics();
    return String.format(Locale.ROOT, "%.2f%% to %.2f%%", all.getMin(), all.getMax());
  }

  private static Table<SkewCell> table(List<SkewCell> cells) {
    return new Table<>(cells)
        .column("graph", "Graph", cell -> cell.setup().topology().name())
        .column("diameter", "d", cell -> cell.setup().topology().diameter())
        .column("kappa", "κ", cell -> cell.setup().timing().kappa())
        .column("tau", "τ", SkewCell::tau)
        .column("bound", "Approximate", cell -> cell.setup().approximateBound())
        .column("exactBound", "Exact", cell -> cell.setup().exactBound())
        .column("randomPercent", "Random", SkewCell::reached)
        .column("randomMostPercent", "Most", cell -> new Percent(cell.reached().max()))
        .column("adversarialPercent", "Adversary", cell -> new Percent(cell.worst()));
  }

  private static Csv runs(List<Measurement> all) {
    Csv runs =
        new Csv("graph,processes,kappa,tau,drift,seed,duration,maxSkew,bound,exactBound,setbacks");
    for (Measurement run : all) {
      Setup setup = run.setup();
      runs.add(
          setup.topology().name(),
          setup.topology().size(),
          setup.timing().kappa(),
          setup.timing().tau(),
          setup.drift(),
          setup.drift() == Drift.RANDOM ? setup.seed() : "",
          setup.duration(),
          run.maxSkew(),
          setup.approximateBound(),
          setup.exactBound(),
          run.setbacks());
    }
    return runs;
  }

  private static Chart chart(Topology graph, List<SkewCell> all) {
    List<SkewCell> cells =
        all.stream().filter(cell -> cell.setup().topology().equals(graph)).toList();
    String title =
        "Greatest skew: %s, %s clocks, diameter %s"
            .formatted(graph.name(), graph.size(), graph.diameter());
    Chart chart = new Chart(title, "period τ", "percent of the exact bound");
    cells.forEach(cell -> chart.addPoint(cell.series("adversary"), cell.tau(), cell.worst(), 0));
    cells.forEach(cell -> chart.addPoint(cell.series("random"), cell.tau(), cell.reached()));
    return chart.horizontalLine("exact bound", 100).fromZero();
  }
}
