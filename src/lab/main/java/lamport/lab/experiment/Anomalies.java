package lamport.lab.experiment;

import static lamport.lab.experiment.PairCounts.percent;
import static lamport.lab.experiment.Parameter.DELAY;
import static lamport.lab.experiment.Parameter.EVENTS;
import static lamport.lab.experiment.Parameter.PROCESSES;
import static lamport.lab.experiment.Parameter.SEND_PROBABILITY;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.DoubleStream;
import lamport.lab.experiment.PairCounts.Inversions;
import lamport.lab.study.Chart;
import lamport.lab.study.Decimals;
import lamport.lab.study.Hypothesis;
import lamport.lab.study.Statistics;
import lamport.lab.study.StudyResult;
import lamport.lab.study.StudyResult.StudyKind;
import lamport.lab.study.Table;
import org.checkerframework.checker.nullness.qual.Nullable;

/**
 * E3: how often the total order ⇒ gets two events wrong that a phone call could have linked. The
 * clocks know nothing of such a call, so the later event may get the smaller stamp.
 */
final class Anomalies {
  private static final double QUIET = 0.05;
  private static final double BUSY = 0.9;
  private static final int JUDGED_DELAY = 10;
  private static final double LEAST_WRONG = 20;
  private static final double LEAST_GAIN = 2;

  /** The results of all seeds at one send probability and delay. */
  record AnomalyCell(double rate, int delay, long pairs, Statistics wrong) {}

  private record AnomalyParameters(int processes, int events) {}

  private Anomalies() {}

  static StudyResult run(ExperimentSettings settings) {
    int processes = settings.one(PROCESSES);
    int events = settings.one(EVENTS);
    List<Double> rates = settings.all(SEND_PROBABILITY);
    List<Integer> delays = settings.all(DELAY);
    Seeds seeds = settings.seeds();
    delays.forEach(delay -> Parameter.requireBetween("--delay", delay, 1, events - 1));
    seeds.requireAffordable(rates.size() * delays.size(), events, processes);
    Csv runs = new Csv("sendProbability,delay,seed,pairs,wrong,wrongPercent");
    List<AnomalyCell> cells = new ArrayList<>();
    for (double rate : rates) {
      delays.forEach(delay -> cells.add(measure(settings, rate, delay, runs)));
    }
    return new StudyResult(
        StudyKind.EXPERIMENT,
        "E3: outside calls that the total order gets wrong",
        ("%s processes, %s events, %s. A pair is an event A and an event B at least L steps"
                + " later with no path from A; it is wrong if B ⇒ A. %s")
            .formatted(processes, events, seeds, Statistics.NOTE),
        table(cells),
        hypotheses(cells),
        List.of(),
        List.of(chart(cells)),
        seeds.details("e3", new AnomalyParameters(processes, events)),
        runs.toString());
  }

  private static AnomalyCell measure(
      ExperimentSettings settings, double rate, int delay, Csv runs) {
    DoubleStream.Builder shares = DoubleStream.builder();
    long pairs = 0;
    for (long seed : settings.seeds().all()) {
      Inversions found =
          PairCounts.ofRandom(settings.one(PROCESSES), settings.one(EVENTS), rate, seed)
              .inversions(delay);
      double share = percent(found.wrong(), found.pairs());
      runs.add(rate, delay, seed, found.pairs(), found.wrong(), share);
      shares.add(share);
      pairs += found.pairs();
    }
    return new AnomalyCell(rate, delay, pairs, Statistics.of(shares.build()));
  }

  static List<Hypothesis> hypotheses(List<AnomalyCell> cells) {
    Statistics quiet = wrongAt(cells, QUIET);
    return List.of(oftenWrong(quiet), trafficHelps(quiet, wrongAt(cells, BUSY)));
  }

  private static Hypothesis oftenWrong(@Nullable Statistics quiet) {
    String statement = "At send probability 0.05 and L = 10, at least 20% of pairs are wrong.";
    if (quiet == null) {
      return Hypothesis.notApplicable(statement, "It takes send probability 0.05 and delay 10.");
    } else if (quiet.runs() == 0) {
      return Hypothesis.unknown(statement, "No execution had such a pair.");
    }
    return Hypothesis.of(
        statement, quiet.mean() >= LEAST_WRONG, quiet.withStandardError() + " are.");
  }

  private static Hypothesis trafficHelps(@Nullable Statistics quiet, @Nullable Statistics busy) {
    String statement = "At send probability 0.9 that share is at least 2 points lower.";
    if (quiet == null || busy == null) {
      return Hypothesis.notApplicable(
          statement, "It takes send probabilities 0.05 and 0.9, and delay 10.");
    } else if (quiet.runs() == 0 || busy.runs() == 0) {
      return Hypothesis.unknown(statement, "No execution had such a pair.");
    }
    double gain = quiet.mean() - busy.mean();
    return Hypothesis.of(
        statement,
        gain >= LEAST_GAIN,
        "It is %s, which is %s points %s."
            .formatted(
                busy.withStandardError(),
                Decimals.tenths(Math.abs(gain)),
                gain >= 0 ? "lower" : "higher"));
  }

  private static @Nullable Statistics wrongAt(List<AnomalyCell> cells, double rate) {
    return cells.stream()
        .filter(cell -> cell.rate() == rate && cell.delay() == JUDGED_DELAY)
        .map(AnomalyCell::wrong)
        .findFirst()
        .orElse(null);
  }

  private static Table<AnomalyCell> table(List<AnomalyCell> cells) {
    return new Table<>(cells)
        .column("sendProbability", "Send probability", AnomalyCell::rate)
        .column("delay", "L", AnomalyCell::delay)
        .column("pairs", "Pairs in all", AnomalyCell::pairs)
        .column("wrongPercent", "Wrong", AnomalyCell::wrong);
  }

  private static Chart chart(List<AnomalyCell> cells) {
    Chart chart =
        new Chart("Pairs in which the later event is ordered first", "send probability", "percent");
    cells.forEach(cell -> chart.addPoint("L = " + cell.delay(), cell.rate(), cell.wrong()));
    return chart.fromZero();
  }
}
