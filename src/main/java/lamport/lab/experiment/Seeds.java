package lamport.lab.experiment;

import java.util.List;
import java.util.stream.LongStream;

/** Consecutive seeds. Every cell of a design uses the same ones. */
public record Seeds(long first, int count) {
  public Seeds {
    ParameterLimits.requireBetween("--seeds", count, 1, 100_000);
  }

  List<Long> all() {
    return LongStream.range(0, count).mapToObj(at -> first + at).toList();
  }

  @Override
  public String toString() {
    return count == 1 ? "seed " + first : "seeds " + first + " to " + (first + count - 1);
  }
}
