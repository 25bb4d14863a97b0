package lamport.lab.study;

import java.math.MathContext;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.stream.DoubleStream;
import java.util.stream.LongStream;

/** Maps values to pixels, and picks round values to label. */
record Axis(double low, double high, double fromPixel, double toPixel) {

  private static final double SLACK = 1e-9;

  /** Spans the values, with a share of their range to spare at each end. */
  static Axis around(DoubleStream values, double spare, double fromPixel, double toPixel) {
    DoubleSummaryStatistics all = values.summaryStatistics();
    if (all.getCount() == 0) {
      return new Axis(0, 1, fromPixel, toPixel);
    }
    double range = all.getMax() - all.getMin();
    double size = Math.abs(all.getMax());
    double margin = range > size * 1e-12 ? range * spare : size > 0 ? size / 2 : 1;
    return new Axis(all.getMin() - margin, all.getMax() + margin, fromPixel, toPixel);
  }

  double pixel(double value) {
    return fromPixel + (value - low) / (high - low) * (toPixel - fromPixel);
  }

  List<Double> roundValues(int mostSteps) {
    double least = (high - low) / mostSteps;
    double power = Math.pow(10, Math.floor(Math.log10(least)));
    double step =
        DoubleStream.of(1, 2, 5)
            .map(m -> m * power)
            .filter(s -> s >= least)
            .min()
            .orElse(10 * power);
    return LongStream.rangeClosed(
            (long) Math.ceil(low / step - SLACK), (long) Math.floor(high / step + SLACK))
        .mapToObj(multiple -> multiple * step)
        .toList();
  }

  /** With enough digits to tell it from its neighbours, however far from 0 they are. */
  static String label(double value) {
    return Decimals.rounded(value, new MathContext(14));
  }
}
