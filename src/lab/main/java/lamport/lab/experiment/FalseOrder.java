package lamport.lab.experiment;

import static lamport.lab.experiment.PairCounts.percent;
import static lamport.lab.experiment.Parameter.EVENTS;
import static lamport.lab.experiment.Parameter.PROCESSES;
import static lamport.lab.experiment.Parameter.SEND_PROBABILITY;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import lamport.io.Text;
import lamport.lab.study.Chart;
import lamport.lab.study.Decimals;
import lamport.lab.study.Hypothesis;
import lamport.lab.study.Statistics;
import lamport.lab.study.StudyResult;
import lamport.lab.study.StudyResult.StudyKind;
import lamport.lab.study.Table;

/** E1: how often Lamport stamps suggest an order between events that are in fact concurrent. */
final class FalseOrder {
  private static final double LEAST_UNEQUAL = 75;
  private static final double LEAST_RISE = 10;
  private static final double PRECISION_CEILING = 95;
  private static final double MODERATE_RATE = 0.5;

  /** The results of all seeds at one send probability. The statistics are of percentages. */
  record FalseOrderCell(
      double rate,
      Statistics concurrent,
      Statistics unequal,
      Statistics precision,
      long vectorErrors) {}

  private record FalseOrderParameters(int processes, int events) {}

  private FalseOrder() {}

  static StudyResult run(ExperimentSettings settings) {
    int processes = settings.one(PROCESSES);
    int events = settings.one(EVENTS);
    List<Double> rates = settings.all(SEND_PROBABILITY);
    Seeds seeds = settings.seeds();
    seeds.requireAffordable(rates.size(), events, processes);
    Csv runs =
        new Csv(
            "sendProbability,seed,orderedPairs,concurrentPairs,concurrentWithUnequalStamps,"
                + "unequalPercent,precisionPercent,vectorErrors");
    List<FalseOrderCell> cells = rates.stream().map(rate -> measure(settings, rate, runs)).toList();
    return new StudyResult(
        StudyKind.EXPERIMENT,
        "E1: the order that Lamport stamps make up",
        ("%s processes, %s events, %s. Precision is the share of pairs with unequal stamps in"
                + " which the smaller did happen before. %s")
            .formatted(processes, events, seeds, Statistics.NOTE),
        table(cells),
        hypotheses(cells),
        List.of(),
        List.of(chart(cells)),
        seeds.details("e1", new FalseOrderParameters(processes, events)),
        runs.toString());
  }

  private static FalseOrderCell measure(ExperimentSettings settings, double rate, Csv runs) {
    int processes = settings.one(PROCESSES);
    record Shares(double concurrent, double unequal, double precision) {}
    List<Shares> shares = new ArrayList<>();
    long allErrors = 0;
    for (long seed : settings.seeds().all()) {
      PairCounts pairs = PairCounts.ofRandom(processes, settings.one(EVENTS), rate, seed);
      long misleading = pairs.concurrentWithUnequalStamps;
      double concurrent = percent(pairs.concurrent, pairs.ordered + pairs.concurrent);
      double unequal = percent(misleading, pairs.concurrent);
      double precision = percent(pairs.ordered, pairs.ordered + misleading);
      long errors = pairs.vectorErrors(processes);
      runs.add(rate, seed, pairs.ordered, pairs.concurrent, misleading, unequal, precision, errors);
      shares.add(new Shares(concurrent, unequal, precision));
      allErrors += errors;
    }
    return new FalseOrderCell(
        rate,
        Statistics.of(shares.stream().mapToDouble(Shares::concurrent)),
        Statistics.of(shares.stream().mapToDouble(Shares::unequal)),
        Statistics.of(shares.stream().mapToDouble(Shares::precision)),
        allErrors);
  }

  static List<Hypothesis> hypotheses(List<FalseOrderCell> cells) {
    long errors = cells.stream().mapToLong(FalseOrderCell::vectorErrors).sum();
    return List.of(
        mostlyUnequal(cells),
        precisionRises(cells.get(0), cells.get(cells.size() - 1)),
        precisionStaysLow(cells.stream().filter(cell -> cell.rate() <= MODERATE_RATE).toList()),
        Hypothesis.of(
            "Vectors make no error.",
            errors == 0,
            "They misjudged " + Text.count(errors, "pair") + "."));
  }

  private static Hypothesis mostlyUnequal(List<FalseOrderCell> cells) {
    String statement = "At every rate at least 75% of concurrent pairs have unequal stamps.";
    if (cells.stream().anyMatch(cell -> cell.unequal().runs() == 0)) {
      return Hypothesis.unknown(statement, "At some rate no pair was concurrent.");
    }
    FalseOrderCell least =
        Collections.min(cells, Comparator.comparingDouble(cell -> cell.unequal().mean()));
    return Hypothesis.of(
        statement,
        least.unequal().mean() >= LEAST_UNEQUAL,
        "The least is " + at(least, least.unequal()) + ".");
  }

  private static Hypothesis precisionRises(FalseOrderCell lowest, FalseOrderCell highest) {
    String statement = "Precision rises by 10 points or more with the rate.";
    double rise = highest.precision().mean() - lowest.precision().mean();
    if (lowest.rate() == highest.rate()) {
      return Hypothesis.notApplicable(statement, "It takes two send probabilities.");
    } else if (Double.isNaN(rise)) {
      return Hypothesis.unknown(statement, "At some rate no pair had unequal stamps.");
    }
    return Hypothesis.of(
        statement,
        rise >= LEAST_RISE,
        "It goes from %s to %s: a change of %s points."
            .formatted(
                at(lowest, lowest.precision()),
                at(highest, highest.precision()),
                Decimals.tenths(rise)));
  }

  private static Hypothesis precisionStaysLow(List<FalseOrderCell> moderate) {
    String statement = "Precision stays under 95% at rates up to 0.5.";
    if (moderate.isEmpty()) {
      return Hypothesis.notApplicable(statement, "It takes a send probability of 0.5 or less.");
    } else if (moderate.stream().anyMatch(cell -> cell.precision().runs() == 0)) {
      return Hypothesis.unknown(statement, "At some rate no pair had unequal stamps.");
    }
    FalseOrderCell most =
        Collections.max(moderate, Comparator.comparingDouble(cell -> cell.precision().mean()));
    return Hypothesis.of(
        statement,
        most.precision().mean() < PRECISION_CEILING,
        "The most is " + at(most, most.precision()) + ".");
  }

  private static String at(FalseOrderCell cell, Statistics figure) {
    return figure.withStandardError() + " at " + Decimals.of(cell.rate());
  }

  private static Table<FalseOrderCell> table(List<FalseOrderCell> cells) {
    return new Table<>(cells)
        .column("sendProbability", "Send probability", FalseOrderCell::rate)
        .column("concurrentPercent", "Concurrent", FalseOrderCell::concurrent)
        .column("unequalPercent", "Of those, unequal", FalseOrderCell::unequal)
        .column("precisionPercent", "Precision", FalseOrderCell::precision)
        .column("vectorErrors", "Vector errors", FalseOrderCell::vectorErrors);
  }

  private static Chart chart(List<FalseOrderCell> cells) {
    String title = "Concurrent pairs, and how often a smaller stamp means before";
    Chart chart = new Chart(title, "send probability", "percent");
    for (FalseOrderCell cell : cells) {
      chart.addPoint("concurrent pairs", cell.rate(), cell.concurrent());
      chart.addPoint("of those, unequal", cell.rate(), cell.unequal());
      chart.addPoint("precision", cell.rate(), cell.precision());
    }
    return chart.upTo(100);
  }
}
