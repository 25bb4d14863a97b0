package lamport.lab.experiment;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import java.util.List;
import java.util.stream.LongStream;
import lamport.io.BadInput;

/** A range of consecutive seeds. An experiment runs each of its cells once with each seed. */
public record Seeds(long first, int count) {
  private static final double MOST_RUNS = 1e6;
  private static final double MOST_COMPARISONS = 2e10;

  private record Details(
      String experiment, long seed, int seeds, @JsonUnwrapped Record parameters) {}

  public Seeds {
    Parameter.requireBetween("--seeds", count, 1, 100_000);
  }

  List<Long> all() {
    return LongStream.range(0, count).mapToObj(at -> first + at).toList();
  }

  /** Refuses an experiment that would make too many runs with these seeds. */
  void requireFewEnoughRuns(int cells) {
    if ((double) cells * count > MOST_RUNS) {
      throw new BadInput("this is past the limit of 1,000,000 runs; ask for fewer seeds");
    }
  }

  /** Also refuses one that would take too long to compare the vectors of all pairs of events. */
  void requireAffordable(int cells, int events, int processes) {
    requireFewEnoughRuns(cells);
    if ((double) cells * count * events * events * (processes + 4) > MOST_COMPARISONS) {
      throw new BadInput(
          "this is past the limit of 2e10 for runs × events² × (processes + 4); ask for fewer"
              + " events or seeds");
    }
  }

  /** Returns the keys that come before the results in an experiment's JSON. */
  Record details(String experiment, Record parameters) {
    return new Details(experiment, first, count, parameters);
  }

  @Override
  public String toString() {
    return count == 1 ? "seed " + first : "seeds " + first + " to " + (first + count - 1);
  }
}
