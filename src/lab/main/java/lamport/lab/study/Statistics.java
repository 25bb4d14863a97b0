package lamport.lab.study;

import com.fasterxml.jackson.annotation.JsonValue;
import java.util.DoubleSummaryStatistics;
import java.util.stream.DoubleStream;
import org.checkerframework.checker.nullness.qual.Nullable;

/**
 * One figure over several runs. With no run its numbers are NaN.
 *
 * @param deviation the sample's standard deviation; NaN with fewer than two runs
 */
public record Statistics(long runs, double mean, double deviation, double min, double max) {
  public static final String NOTE =
      "Figures with ± are percentages: the mean over seeds ± one standard deviation.";

  /** JSON has no NaN. */
  private record Defined(
      long runs,
      @Nullable Double mean,
      @Nullable Double deviation,
      @Nullable Double min,
      @Nullable Double max) {}

  /** Leaves out NaN, which is the share of nothing. */
  public static Statistics of(DoubleStream figures) {
    double[] values = figures.filter(value -> !Double.isNaN(value)).toArray();
    if (values.length == 0) {
      return new Statistics(0, Double.NaN, Double.NaN, Double.NaN, Double.NaN);
    }
    DoubleSummaryStatistics all = DoubleStream.of(values).summaryStatistics();
    double squares = DoubleStream.of(values).map(v -> Math.pow(v - all.getAverage(), 2)).sum();
    return new Statistics(
        values.length,
        all.getAverage(),
        Math.sqrt(squares / (values.length - 1)),
        all.getMin(),
        all.getMax());
  }

  /** The mean as a percentage, with how far another set of seeds would typically move it. */
  public String withStandardError() {
    double error = deviation / Math.sqrt((double) runs);
    return Decimals.tenths(mean)
        + (runs < 2 ? "%" : "% (standard error " + Decimals.tenths(error) + ")");
  }

  @JsonValue
  Object json() {
    return runs == 0
        ? new Defined(0, null, null, null, null)
        : new Defined(runs, mean, runs < 2 ? null : deviation, min, max);
  }

  @Override
  public String toString() {
    return runs == 0
        ? "-"
        : Decimals.tenths(mean) + (runs < 2 ? "" : " ± " + Decimals.tenths(deviation));
  }
}
