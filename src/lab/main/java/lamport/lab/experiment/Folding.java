package lamport.lab.experiment;

import static lamport.lab.experiment.PairCounts.percent;
import static lamport.lab.experiment.Parameter.EVENTS;
import static lamport.lab.experiment.Parameter.PROCESSES;
import static lamport.lab.experiment.Parameter.SEND_PROBABILITY;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import lamport.lab.study.Chart;
import lamport.lab.study.Decimals;
import lamport.lab.study.Hypothesis;
import lamport.lab.study.Statistics;
import lamport.lab.study.StudyResult;
import lamport.lab.study.StudyResult.StudyKind;
import lamport.lab.study.Table;

/** E2: how many pairs vector clocks misjudge if N processes share only k entries. */
final class Folding {
  private static final double ERROR_FREE_CEILING = 10;

  /**
   * The results of all seeds at one N and k.
   *
   * @param errors misjudged pairs, as a percentage of the concurrent ones
   */
  record FoldingCell(
      int processes, int entries, Statistics errors, long errorFree, long executions) {
    double errorFreePercent() {
      return percent(errorFree, executions);
    }

    String place() {
      return "N = " + processes + ", k = " + entries;
    }
  }

  private record FoldingParameters(int events, double sendProbability) {}

  private Folding() {}

  static StudyResult run(ExperimentSettings settings) {
    List<Integer> sizes = settings.all(PROCESSES);
    int events = settings.one(EVENTS);
    double sendProbability = settings.one(SEND_PROBABILITY);
    Seeds seeds = settings.seeds();
    seeds.requireAffordable(sizes.stream().mapToInt(n -> n).sum(), events, Collections.max(sizes));
    Csv runs = new Csv("processes,entries,seed,concurrentPairs,errors,errorPercent");
    List<FoldingCell> cells = new ArrayList<>();
    for (int size : sizes) {
      for (int entries = 1; entries <= size; entries++) {
        cells.add(measure(settings, size, entries, runs));
      }
    }
    return new StudyResult(
        StudyKind.EXPERIMENT,
        "E2: vectors folded into fewer entries than processes",
        ("%s events, send probability %s, %s. Process i counts in entry i mod k. An error is a"
                + " pair that the vectors misjudge, counted as a share of concurrent pairs. %s")
            .formatted(events, Decimals.of(sendProbability), seeds, Statistics.NOTE),
        table(cells),
        hypotheses(cells),
        List.of(),
        charts(cells),
        seeds.details("e2", new FoldingParameters(events, sendProbability)),
        runs.toString());
  }

  private static FoldingCell measure(ExperimentSettings settings, int size, int entries, Csv runs) {
    DoubleStream.Builder shares = DoubleStream.builder();
    long errorFree = 0;
    for (long seed : settings.seeds().all()) {
      PairCounts pairs =
          PairCounts.ofRandom(size, settings.one(EVENTS), settings.one(SEND_PROBABILITY), seed);
      long errors = pairs.vectorErrors(entries);
      double share = percent(errors, pairs.concurrent);
      runs.add(size, entries, seed, pairs.concurrent, errors, share);
      shares.add(share);
      errorFree += errors == 0 ? 1 : 0;
    }
    return new FoldingCell(
        size, entries, Statistics.of(shares.build()), errorFree, settings.seeds().count());
  }

  /** The cells must be sorted by N, and then by k from 1 to N. */
  static List<Hypothesis> hypotheses(List<FoldingCell> cells) {
    FoldingCell cleanest =
        cells.stream()
            .filter(cell -> cell.entries() < cell.processes())
            .max(
                Comparator.comparingDouble(FoldingCell::errorFreePercent)
                    .thenComparingInt(FoldingCell::entries))
            .orElseThrow();
    return List.of(
        errorsFall(cells),
        Hypothesis.of(
            "For any k < N, under 10% of executions are free of error.",
            cleanest.errorFreePercent() < ERROR_FREE_CEILING,
            cleanest.errorFree() == 0
                ? "None was."
                : "At %s, %s of %s were."
                    .formatted(cleanest.place(), cleanest.errorFree(), cleanest.executions())));
  }

  private static Hypothesis errorsFall(List<FoldingCell> cells) {
    String statement = "Errors fall as k grows.";
    if (cells.stream().anyMatch(cell -> cell.errors().runs() == 0)) {
      return Hypothesis.unknown(statement, "At some N no pair was concurrent.");
    }
    int slightest =
        IntStream.range(1, cells.size())
            .filter(at -> cells.get(at).entries() > 1)
            .boxed()
            .min(Comparator.comparingDouble(at -> fall(cells, at)))
            .orElseThrow();
    return Hypothesis.of(
        statement,
        fall(cells, slightest) > 0,
        "The step that gains least goes from %s to %s at %s."
            .formatted(
                cells.get(slightest - 1).errors().withStandardError(),
                cells.get(slightest).errors().withStandardError(),
                cells.get(slightest).place()));
  }

  private static double fall(List<FoldingCell> cells, int to) {
    return cells.get(to - 1).errors().mean() - cells.get(to).errors().mean();
  }

  private static Table<FoldingCell> table(List<FoldingCell> cells) {
    return new Table<>(cells)
        .column("processes", "N", FoldingCell::processes)
        .column("entries", "k", FoldingCell::entries)
        .column("errorPercent", "Errors", FoldingCell::errors)
        .column(
            "errorFreeExecutions",
            "Executions with no error",
            cell -> new Table.Share(cell.errorFree(), cell.executions()));
  }

  private static List<Chart> charts(List<FoldingCell> cells) {
    Chart errors = new Chart("Concurrent pairs that folded vectors order", "entries k", "percent");
    Chart errorFree = new Chart("Executions with no error", "entries k", "percent");
    for (FoldingCell cell : cells) {
      errors.addPoint("N = " + cell.processes(), cell.entries(), cell.errors());
      errorFree.addPoint("N = " + cell.processes(), cell.entries(), cell.errorFreePercent(), 0);
    }
    return List.of(errors.upTo(100), errorFree.upTo(100));
  }
}
