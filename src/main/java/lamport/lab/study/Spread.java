package lamport.lab.study;

import java.util.DoubleSummaryStatistics;
import java.util.stream.DoubleStream;

/**
 * One figure over several runs. With no run its numbers are NaN.
 *
 * @param deviation the sample's standard deviation; NaN with fewer than two runs
 */
public record Spread(long runs, double mean, double deviation, double min, double max) {
  /** Leaves out NaN, which is the share of nothing. */
  public static Spread of(DoubleStream figures) {
    double[] values = figures.filter(value -> !Double.isNaN(value)).toArray();
    if (values.length == 0) {
      return new Spread(0, Double.NaN, Double.NaN, Double.NaN, Double.NaN);
    }
    DoubleSummaryStatistics all = DoubleStream.of(values).summaryStatistics();
    double squares = DoubleStream.of(values).map(v -> Math.pow(v - all.getAverage(), 2)).sum();
    return new Spread(
        values.length,
        all.getAverage(),
        Math.sqrt(squares / (values.length - 1)),
        all.getMin(),
        all.getMax());
  }

  /** The mean as a percentage, with how far another set of seeds would typically move it. */
  public String withStandardError() {
    return Figures.percent(mean)
        + (runs < 2
            ? ""
            : " (standard error " + Figures.tenths(deviation / Math.sqrt((double) runs)) + ")");
  }

  @Override
  public String toString() {
    return runs == 0
        ? "-"
        : Figures.tenths(mean) + (runs < 2 ? "" : " ± " + Figures.tenths(deviation));
  }
}
