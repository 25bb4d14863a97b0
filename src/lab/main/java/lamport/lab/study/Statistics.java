package lamport.lab.study;

import com.fasterxml.jackson.annotation.JsonValue;
import java.util.DoubleSummaryStatistics;
import java.util.stream.DoubleStream;
import org.checkerframework.checker.nullness.qual.Nullable;

/**
 * The mean and spread of one measurement over several runs. With no run they are all NaN.
 *
 * @param deviation the sample standard deviation; NaN with fewer than two runs
 */
public record Statistics(long runs, double mean, double deviation, double min, double max) {
  public static final String NOTE =
      "Figures with ± are percentages: the mean over seeds ± one standard deviation.";

  /** The form for JSON, which has no NaN and gets null instead. */
  private record Defined(
      long runs,
      @Nullable Double mean,
      @Nullable Double deviation,
      @Nullable Double min,
      @Nullable Double max) {}

  /** Ignores values that are NaN, such as the percentage of a run that had no pairs to count. */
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

  /** Formats the mean as a percentage, with its standard error. */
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
