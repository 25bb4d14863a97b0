package lamport.lab.study;

import java.util.DoubleSummaryStatistics;
import java.util.stream.DoubleStream;

/**
 * One figure over several runs. With no run its numbers are NaN.
 *
 * @param deviation the sample's standard deviation; NaN with fewer than two runs
 */
public record Statistics(long runs, double mean, double deviation, double min, double max) {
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
    return Decimals.percent(mean)
        + (runs < 2
            ? ""
            : " (standard error " + Decimals.tenths(deviation / Math.sqrt((double) runs)) + ")");
  }

  @Override
  public String toString() {
    return runs == 0
        ? "-"
        : Decimals.tenths(mean) + (runs < 2 ? "" : " ± " + Decimals.tenths(deviation));
  }
}
