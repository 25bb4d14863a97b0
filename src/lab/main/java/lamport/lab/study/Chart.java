package lamport.lab.study;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.stream.DoubleStream;

/** Lines over two numeric axes. */
public record Chart(
    String title,
    String xLabel,
    String yLabel,
    List<Series> series,
    List<Mark> marks,
    Range range) {

  /** The bar runs from {@code low} to {@code high}. */
  public record DataPoint(double x, double y, double low, double high) {
    public static DataPoint at(double x, double y) {
      return new DataPoint(x, y, y, y);
    }

    /** The mean, with a bar of one standard deviation each way. */
    public static DataPoint of(double x, Statistics spread) {
      double bar = spread.runs() < 2 ? 0 : spread.deviation();
      return new DataPoint(x, spread.mean(), spread.mean() - bar, spread.mean() + bar);
    }
  }

  /** The points of a {@code measured} series are drawn one by one. */
  public record Series(String name, List<DataPoint> points, boolean measured) {
    public static Series line(String name, List<DataPoint> points) {
      return new Series(name, points, false);
    }

    public static Series measured(String name, List<DataPoint> points) {
      return new Series(name, points.stream().filter(p -> !Double.isNaN(p.y())).toList(), true);
    }

    /** One measured series for each name, in the order that they first come. */
    public static <T> List<Series> grouped(
        List<T> cells, Function<T, String> name, Function<T, DataPoint> point) {
      Map<String, List<DataPoint>> groups = new LinkedHashMap<>();
      for (T cell : cells) {
        groups
            .computeIfAbsent(name.apply(cell), unseen -> new ArrayList<>())
            .add(point.apply(cell));
      }
      return groups.entrySet().stream().map(g -> measured(g.getKey(), g.getValue())).toList();
    }
  }

  /** A labelled line right across the chart. */
  public record Mark(boolean upright, double at, String label) {
    public static Mark atX(double x, String label) {
      return new Mark(true, x, label);
    }

    public static Mark atY(double y, String label) {
      return new Mark(false, y, label);
    }
  }

  /** Of the y axis. What lies outside is cut off, and an end that is NaN is fitted to the data. */
  public record Range(double low, double high) {
    public static final Range FITTED = new Range(Double.NaN, Double.NaN);
    public static final Range FROM_ZERO = upTo(Double.NaN);
    public static final Range PERCENT = upTo(100);

    public static Range upTo(double high) {
      return new Range(0, high);
    }

    Axis axis(DoubleStream values, double bottom, double top) {
      DoubleStream all =
          Double.isNaN(low) ? values : DoubleStream.concat(values, DoubleStream.of(low));
      Axis fitted = Axis.around(all, 0.05, bottom, top);
      return new Axis(
          Double.isNaN(low) ? fitted.low() : low,
          Double.isNaN(high) ? fitted.high() : high,
          bottom,
          top);
    }
  }
}
