package lamport.lab.experiment;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import java.util.List;
import java.util.stream.LongStream;

/** Consecutive seeds. Every cell of a design uses the same ones. */
public record Seeds(long first, int count) {
  private record Details(
      String experiment, long seed, int seeds, @JsonUnwrapped Record parameters) {}

  public Seeds {
    ParameterLimits.requireBetween("--seeds", count, 1, 100_000);
  }

  List<Long> all() {
    return LongStream.range(0, count).mapToObj(at -> first + at).toList();
  }

  /** What the JSON says of an experiment on these seeds, ahead of its results. */
  Record details(String experiment, Record parameters) {
    return new Details(experiment, first, count, parameters);
  }

  @Override
  public String toString() {
    return count == 1 ? "seed " + first : "seeds " + first + " to " + (first + count - 1);
  }
}
