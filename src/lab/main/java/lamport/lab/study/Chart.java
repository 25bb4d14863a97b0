package lamport.lab.study;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** The data of a line chart with two numeric axes. {@link ChartSvg} draws it. */
public final class Chart {
  /** A point whose error bar reaches {@code error} above and below it. */
  record DataPoint(double x, double y, double error) {}

  final String title;
  final String xLabel;
  final String yLabel;

  /** The points of each series, by its name. The legend lists the series in this order. */
  final Map<String, List<DataPoint>> series = new LinkedHashMap<>();

  /** Where the lines that cross the whole chart are, such as a bound, by their labels. */
  final Map<String, Double> horizontalLines = new LinkedHashMap<>();

  final Map<String, Double> verticalLines = new LinkedHashMap<>();

  /** Whether each point is a measurement with a marker of its own, and not part of a curve. */
  boolean hasMarkers;

  // The ends of the y axis. An end that is NaN is fitted to the data.
  double yLow = Double.NaN;
  double yHigh = Double.NaN;

  public Chart(String title, String xLabel, String yLabel) {
    this.title = title;
    this.xLabel = xLabel;
    this.yLabel = yLabel;
  }

  public Chart fromZero() {
    yLow = 0;
    return this;
  }

  /** Fixes the y axis at 0 to {@code high}. A curve that goes higher is cut off. */
  public Chart upTo(double high) {
    yHigh = high;
    return fromZero();
  }

  public Chart horizontalLine(String label, double y) {
    horizontalLines.put(label, y);
    return this;
  }

  public Chart verticalLine(String label, double x) {
    verticalLines.put(label, x);
    return this;
  }

  public void addCurve(String name, Downsampler curve) {
    series.put(name, curve.points());
  }

  /** Adds the mean to the named series, with an error bar of one standard deviation each way. */
  public void addPoint(String name, double x, Statistics y) {
    addPoint(name, x, y.mean(), y.runs() < 2 ? 0 : y.deviation());
  }

  /** Adds a point to the named series, unless {@code y} is NaN. */
  public void addPoint(String name, double x, double y, double error) {
    hasMarkers = true;
    List<DataPoint> points = series.computeIfAbsent(name, unseen -> new ArrayList<>());
    if (!Double.isNaN(y)) {
      points.add(new DataPoint(x, y, error));
    }
  }
}
