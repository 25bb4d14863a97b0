package lamport.lab.study;

import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;
import lamport.io.Text;
import lamport.io.TextFiles;
import lamport.lab.study.Chart.Mark;
import lamport.lab.study.Chart.Point;
import lamport.lab.study.Chart.Series;

/** Draws charts. Series differ in dashes and markers, so that no reader needs their colours. */
public final class ChartSvg {
  private static final int WIDTH = 900;
  private static final int HEIGHT = 400;
  private static final int LEFT = 84;
  private static final int RIGHT = 700;
  private static final int TOP = 52;
  private static final int BOTTOM = 344;
  private static final int LINE = 22;
  private static final int SIDE_STEP = 6;
  private static final int LONGEST_NAME = 20;
  private static final int MOST_OWN_LABELS = 10;
  private static final List<String> DASHES =
      List.of("none", "8 4", "2 3", "10 3 2 3", "15 5", "5 2 1 2 1 2");
  private static final List<String> MARKERS =
      List.of(
          "m-4.5 0a4.5 4.5 0 1 0 9 0a4.5 4.5 0 1 0-9 0",
          "m-4-4h8v8h-8z",
          "m0-5.5 5 9h-10z",
          "m0-5.5 5.5 5.5-5.5 5.5-5.5-5.5z",
          "m0 5.5 5-9h-10z",
          "m-5-5 10 10m0-10-10 10");

  private final Chart chart;
  private final Axis x;
  private final Axis y;
  private final StringBuilder svg = new StringBuilder();

  private ChartSvg(Chart chart) {
    this.chart = chart;
    boolean measured = chart.series().stream().anyMatch(Series::measured);
    x = Axis.around(points(chart).mapToDouble(Point::x), measured ? 0.04 : 0, LEFT, RIGHT);
    DoubleStream heights = points(chart).flatMapToDouble(p -> DoubleStream.of(p.low(), p.high()));
    Chart.Range range = chart.range();
    DoubleStream levels = chart.marks().stream().filter(m -> !m.upright()).mapToDouble(Mark::at);
    DoubleStream floor = DoubleStream.of(range.low()).filter(low -> !Double.isNaN(low));
    Axis fitted =
        Axis.around(
            DoubleStream.concat(DoubleStream.concat(heights, levels), floor), 0.05, BOTTOM, TOP);
    y =
        new Axis(
            Double.isNaN(range.low()) ? fitted.low() : range.low(),
            Double.isNaN(range.high()) ? fitted.high() : range.high(),
            BOTTOM,
            TOP);
  }

  /** One picture that needs no other file, with the charts one below the other. */
  public static String of(List<Chart> charts) {
    StringBuilder all = new StringBuilder();
    for (int at = 0; at < charts.size(); at++) {
      all.append("<g transform=\"translate(0 ").append(at * HEIGHT).append(")\">\n");
      all.append(new ChartSvg(charts.get(at)).draw()).append("</g>\n");
    }
    String size = WIDTH + " " + charts.size() * HEIGHT;
    return "<svg xmlns=\"http://www.w3.org/2000/svg\" class=\"chart\" role=\"img\" viewBox=\"0 0 "
        + size
        + "\" aria-label=\""
        + escape(charts.stream().map(Chart::title).collect(Collectors.joining(". ")))
        + "\">\n<style>\n"
        + TextFiles.resource("/lamport/lab/study/chart.css")
        + "</style>\n<rect class=\"paper\" width=\"100%\" height=\"100%\"/>\n"
        + all
        + "</svg>\n";
  }

  static String escape(String text) {
    return Text.plain(text)
        .replace("&", "&amp;")
        .replace("<", "&lt;")
        .replace(">", "&gt;")
        .replace("\"", "&quot;");
  }

  private String draw() {
    text("title", LEFT, 26, chart.title());
    drawAxes();
    drawMarks();
    if (chart.series().size() > DASHES.size()) {
      text(
          "start",
          RIGHT + 14,
          26,
          "the first " + DASHES.size() + " of " + chart.series().size() + " series");
    }
    for (int at = 0; at < seriesDrawn(); at++) {
      drawSeries(chart.series().get(at), at);
    }
    return svg.toString();
  }

  /** No more than there are styles to tell apart. */
  private int seriesDrawn() {
    return Math.min(DASHES.size(), chart.series().size());
  }

  private void drawAxes() {
    for (double value : y.roundValues()) {
      path("grid", move(LEFT, y.pixel(value)) + "H" + RIGHT);
      text("end", LEFT - 8, y.pixel(value) + 4, Axis.label(value));
    }
    List<Double> own = points(chart).map(Point::x).distinct().limit(MOST_OWN_LABELS + 1).toList();
    for (double value : own.size() <= MOST_OWN_LABELS && areApart(own) ? own : x.roundValues()) {
      path("axis", move(x.pixel(value), BOTTOM) + "v5");
      text("middle", x.pixel(value), BOTTOM + 20, Decimals.of(value));
    }
    path("axis", move(LEFT, TOP) + "V" + BOTTOM + "H" + RIGHT);
    text("middle", (LEFT + RIGHT) / 2.0, BOTTOM + 42, chart.xLabel());
    svg.append("<g transform=\"rotate(-90)\">");
    text("middle", -(TOP + BOTTOM) / 2.0, 18, chart.yLabel());
    svg.append("</g>\n");
  }

  private boolean areApart(List<Double> values) {
    double[] pixels = values.stream().mapToDouble(x::pixel).sorted().toArray();
    for (int at = 1; at < pixels.length; at++) {
      if (pixels[at] - pixels[at - 1] < 30) {
        return false;
      }
    }
    return true;
  }

  /** Labels of level marks stand to the right, from the top down, and never on each other. */
  private void drawMarks() {
    double free = TOP - LINE;
    for (Mark mark : chart.marks().stream().sorted(Comparator.comparing(m -> -m.at())).toList()) {
      if (mark.upright()) {
        path("mark", move(x.pixel(mark.at()), TOP) + "V" + BOTTOM);
        text("middle", x.pixel(mark.at()), TOP - 6, mark.label());
      } else {
        double level = y.pixel(mark.at());
        free = Math.max(level, free + 16);
        path("mark", move(LEFT, level) + "H" + RIGHT + "L" + place(RIGHT + 10, free));
        text("start", RIGHT + 14, free + 4, mark.label());
      }
    }
  }

  private void drawSeries(Series series, int style) {
    svg.append("<g class=\"series s").append(style).append("\">\n");
    // Side by side, so that no series hides the bars of another.
    double shift = series.measured() ? (style - (seriesDrawn() - 1) / 2.0) * SIDE_STEP : 0;
    StringBuilder line = new StringBuilder();
    for (Point point : series.points()) {
      line.append(line.isEmpty() ? "M" : "L")
          .append(place(x.pixel(point.x()) + shift, heightOf(point.y())));
    }
    // An inner viewport cuts the line off at the axes.
    String box = LEFT + " " + (TOP - 2) + " " + (RIGHT - LEFT) + " " + (BOTTOM - TOP + 4);
    svg.append(
        String.format(
            Locale.ROOT,
            "<svg x=\"%d\" y=\"%d\" width=\"%d\" height=\"%d\" viewBox=\"%s\">",
            LEFT,
            TOP - 2,
            RIGHT - LEFT,
            BOTTOM - TOP + 4,
            box));
    dashed(line.toString(), style);
    svg.append("</svg>\n");
    if (series.measured()) {
      series.points().forEach(point -> drawPoint(point, shift, style));
    }
    if (chart.series().size() > 1) {
      drawKey(series, style);
    }
    svg.append("</g>\n");
  }

  /** Far outside the chart a browser loses precision, so a line stops well short of that. */
  private double heightOf(double value) {
    return Math.max(-1e5, y.pixel(value));
  }

  private void drawPoint(Point point, double shift, int style) {
    double across = x.pixel(point.x()) + shift;
    if (point.high() > point.low()) {
      double top = Math.max(TOP, y.pixel(point.high()));
      double bottom = Math.min(BOTTOM, y.pixel(point.low()));
      path("bar", move(across - 3, top) + "h6m-3 0L" + place(across, bottom) + "m-3 0h6");
    }
    path("marker", move(across, y.pixel(point.y())) + MARKERS.get(style));
  }

  /** The key stands at the bottom right, out of the way of a bound's label. */
  private void drawKey(Series series, int style) {
    int rows = seriesDrawn();
    double level = BOTTOM - (rows - 1 - style) * LINE - 4;
    dashed(move(RIGHT + 14, level) + "h40", style);
    if (series.measured()) {
      path("marker", move(RIGHT + 34, level) + MARKERS.get(style));
    }
    String name = series.name();
    boolean fits = name.codePointCount(0, name.length()) <= LONGEST_NAME;
    String shown = fits ? name : name.substring(0, name.offsetByCodePoints(0, LONGEST_NAME)) + "…";
    text("start", RIGHT + 60, level + 4, shown);
  }

  private void dashed(String steps, int style) {
    svg.append("<path class=\"line\" stroke-dasharray=\"").append(DASHES.get(style));
    svg.append("\" d=\"").append(steps).append("\"/>\n");
  }

  private void path(String kind, String steps) {
    svg.append("<path class=\"").append(kind).append("\" d=\"").append(steps).append("\"/>\n");
  }

  private void text(String kind, double across, double down, String text) {
    svg.append("<text class=\"").append(kind).append("\" x=\"").append(Decimals.tenths(across));
    svg.append("\" y=\"").append(Decimals.tenths(down)).append("\">");
    svg.append(escape(text)).append("</text>\n");
  }

  private static String move(double across, double down) {
    return "M" + place(across, down);
  }

  private static String place(double across, double down) {
    return Math.round(across * 10) / 10.0 + " " + Math.round(down * 10) / 10.0;
  }

  private static Stream<Point> points(Chart chart) {
    return chart.series().stream().flatMap(series -> series.points().stream());
  }
}
