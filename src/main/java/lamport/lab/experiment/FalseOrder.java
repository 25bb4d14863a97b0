package lamport.lab.experiment;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.function.Function;
import lamport.execution.RandomExecution;
import lamport.io.Text;
import lamport.lab.study.Chart;
import lamport.lab.study.Chart.Point;
import lamport.lab.study.Chart.Series;
import lamport.lab.study.Claim;
import lamport.lab.study.Figures;
import lamport.lab.study.Findings;
import lamport.lab.study.Spread;
import lamport.lab.study.Table;

/** E1: how much order Lamport stamps suggest that is not there. */
public record FalseOrder(int processes, int events, List<Double> sendProbabilities, Seeds seeds) {
  private static final double LEAST_UNEQUAL = 75;
  private static final double LEAST_RISE = 10;
  private static final double PRECISION_CEILING = 95;
  private static final double MODERATE_RATE = 0.5;

  /** All seeds at one send probability. Shares are percentages. */
  record Cell(
      double rate, Spread concurrent, Spread unequal, Spread precision, long vectorErrors) {}

  public Outcome run() {
    Design.requireSize(processes, events);
    sendProbabilities.forEach(Design::requireProbability);
    List<Double> rates = Design.levels("--send-probability", sendProbabilities);
    Design.requireAffordable((double) rates.size() * seeds.count(), events, processes);
    Table runs =
        Table.withKeys(
            "sendProbability",
            "seed",
            "orderedPairs",
            "concurrentPairs",
            "concurrentWithUnequalStamps",
            "unequalPercent",
            "precisionPercent",
            "vectorErrors");
    List<Cell> cells = rates.stream().map(rate -> measure(rate, runs)).toList();
    Findings findings =
        new Findings(
            Findings.Kind.EXPERIMENT,
            "E1: the order that Lamport stamps make up",
            ("%s processes, %s events, %s. Precision is the share of pairs with unequal stamps in"
                    + " which the smaller did happen before. %s")
                .formatted(processes, events, seeds, Outcome.SPREAD_NOTE),
            table(cells),
            hypotheses(cells),
            List.of(),
            List.of(chart(cells)),
            Outcome.details("e1", seeds).put("processes", processes).put("events", events));
    return new Outcome(findings, runs);
  }

  private Cell measure(double rate, Table runs) {
    List<double[]> shares = new ArrayList<>();
    long allErrors = 0;
    for (long seed : seeds.all()) {
      PairCounts pairs =
          new PairCounts(new RandomExecution(processes, events, rate).generate(seed));
      long misleading = pairs.concurrentWithUnequalStamps;
      double concurrent = Outcome.percent(pairs.concurrent, pairs.ordered + pairs.concurrent);
      double unequal = Outcome.percent(misleading, pairs.concurrent);
      double precision = Outcome.percent(pairs.ordered, pairs.ordered + misleading);
      long errors = pairs.vectorErrors(processes);
      runs.add(rate, seed, pairs.ordered, pairs.concurrent, misleading, unequal, precision, errors);
      shares.add(new double[] {concurrent, unequal, precision});
      allErrors += errors;
    }
    return new Cell(
        rate,
        Spread.of(shares.stream().mapToDouble(run -> run[0])),
        Spread.of(shares.stream().mapToDouble(run -> run[1])),
        Spread.of(shares.stream().mapToDouble(run -> run[2])),
        allErrors);
  }

  static List<Claim> hypotheses(List<Cell> cells) {
    long errors = cells.stream().mapToLong(Cell::vectorErrors).sum();
    return List.of(
        mostlyUnequal(cells),
        precisionRises(cells.get(0), cells.get(cells.size() - 1)),
        precisionStaysLow(cells.stream().filter(cell -> cell.rate() <= MODERATE_RATE).toList()),
        Claim.of(
            "Vectors make no error.",
            errors == 0,
            "They misjudged " + Text.count(errors, "pair") + "."));
  }

  private static Claim mostlyUnequal(List<Cell> cells) {
    String statement = "At every rate at least 75% of concurrent pairs have unequal stamps.";
    if (cells.stream().anyMatch(cell -> cell.unequal().runs() == 0)) {
      return Claim.unknown(statement, "At some rate no pair was concurrent.");
    }
    Cell least = Collections.min(cells, Comparator.comparingDouble(cell -> cell.unequal().mean()));
    return Claim.of(
        statement,
        least.unequal().mean() >= LEAST_UNEQUAL,
        "The least is " + at(least, least.unequal()) + ".");
  }

  private static Claim precisionRises(Cell lowest, Cell highest) {
    String statement = "Precision rises by 10 points or more with the rate.";
    double rise = highest.precision().mean() - lowest.precision().mean();
    if (lowest.rate() == highest.rate()) {
      return Claim.notApplicable(statement, "It takes two send probabilities.");
    } else if (Double.isNaN(rise)) {
      return Claim.unknown(statement, "At some rate no pair had unequal stamps.");
    }
    return Claim.of(
        statement,
        rise >= LEAST_RISE,
        "It goes from %s to %s: a change of %s points."
            .formatted(
                at(lowest, lowest.precision()),
                at(highest, highest.precision()),
                Figures.tenths(rise)));
  }

  private static Claim precisionStaysLow(List<Cell> moderate) {
    String statement = "Precision stays under 95% at rates up to 0.5.";
    if (moderate.isEmpty()) {
      return Claim.notApplicable(statement, "It takes a send probability of 0.5 or less.");
    } else if (moderate.stream().anyMatch(cell -> cell.precision().runs() == 0)) {
      return Claim.unknown(statement, "At some rate no pair had unequal stamps.");
    }
    Cell most =
        Collections.max(moderate, Comparator.comparingDouble(cell -> cell.precision().mean()));
    return Claim.of(
        statement,
        most.precision().mean() < PRECISION_CEILING,
        "The most is " + at(most, most.precision()) + ".");
  }

  private static String at(Cell cell, Spread figure) {
    return figure.withStandardError() + " at " + Figures.of(cell.rate());
  }

  private static Table table(List<Cell> cells) {
    Table table =
        new Table()
            .column("sendProbability", "Send probability")
            .column("concurrentPercent", "Concurrent")
            .column("unequalPercent", "Of those, unequal")
            .column("precisionPercent", "Precision")
            .column("vectorErrors", "Vector errors");
    for (Cell cell : cells) {
      table.add(
          cell.rate(), cell.concurrent(), cell.unequal(), cell.precision(), cell.vectorErrors());
    }
    return table;
  }

  private static Chart chart(List<Cell> cells) {
    return new Chart(
        "Concurrent pairs, and how often a smaller stamp means before",
        "send probability",
        "percent",
        List.of(
            series("concurrent pairs", cells, Cell::concurrent),
            series("of those, unequal", cells, Cell::unequal),
            series("precision", cells, Cell::precision)),
        List.of(),
        Chart.Range.PERCENT);
  }

  private static Series series(String name, List<Cell> cells, Function<Cell, Spread> figure) {
    return Series.measured(
        name, cells.stream().map(cell -> Point.of(cell.rate(), figure.apply(cell))).toList());
  }
}
