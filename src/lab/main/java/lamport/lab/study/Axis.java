package lamport.lab.study;

import java.math.MathContext;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.stream.DoubleStream;
import java.util.stream.LongStream;

/** The range of values on one axis of a chart, and the round values at which it has ticks. */
record Axis(double low, double high) {
  /** Keeps a tick at the very end of the axis from being lost to a rounding error. */
  private static final double TOLERANCE = 1e-9;

  /** Returns an axis that covers the values, and this fraction of their range more at each end. */
  static Axis around(DoubleStream values, double padding) {
    DoubleSummaryStatistics all = values.summaryStatistics();
    if (all.getCount() == 0) {
      return new Axis(0, 1);
    }
    double range = all.getMax() - all.getMin();
    double size = Math.abs(all.getMax());
    // If all values are equal, the axis still needs some length.
    double margin = range > size * 1e-12 ? range * padding : size > 0 ? size / 2 : 1;
    return new Axis(all.getMin() - margin, all.getMax() + margin);
  }

  /** Returns where the value lies: 0 at the low end of the axis, and 1 at the high end. */
  double fraction(double value) {
    return (value - low) / (high - low);
  }

  /** Returns the multiples of a step of 1, 2 or 5 times a power of ten that lie on the axis. */
  List<Double> ticks(int mostSteps) {
    double least = (high - low) / mostSteps;
    double power = Math.pow(10, Math.floor(Math.log10(least)));
    double step = power * DoubleStream.of(1, 2, 5).filter(m -> m * power >= least).min().orElse(10);
    long first = (long) Math.ceil(low / step - TOLERANCE);
    long last = (long) Math.floor(high / step + TOLERANCE);
    return LongStream.rangeClosed(first, last).mapToObj(multiple -> multiple * step).toList();
  }

  /** Formats a tick with enough digits to tell it from the next, even if both are very large. */
  static String label(double value) {
    return Decimals.rounded(value, new MathContext(14));
  }
}
