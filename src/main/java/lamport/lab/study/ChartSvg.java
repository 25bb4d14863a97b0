package lamport.lab.study;

import java.util.Comparator;
import java.util.List;
import java.util.StringJoiner;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;
import lamport.io.Text;
import lamport.io.TextFiles;
import lamport.lab.study.Chart.Mark;
import lamport.lab.study.Chart.Point;
import lamport.lab.study.Chart.Series;
import lamport.page.Svg;
import org.jsoup.nodes.Element;

/** Draws charts. Series differ in dashes and markers, so that no reader needs their colours. */
public final class ChartSvg {
  private static final int WIDTH = 900;
  private static final int HEIGHT = 400;
  private static final int LEFT = 84;
  private static final int RIGHT = 700;
  private static final int TITLE = 22;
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
  private final Element svg;

  private ChartSvg(Chart chart, Element svg) {
    this.chart = chart;
    this.svg = svg;
    boolean measured = chart.series().stream().anyMatch(Series::measured);
    x = Axis.around(points(chart).mapToDouble(Point::x), measured ? 0.04 : 0, LEFT, RIGHT);
    DoubleStream heights = points(chart).flatMapToDouble(p -> DoubleStream.of(p.low(), p.high()));
    DoubleStream levels = chart.marks().stream().filter(m -> !m.upright()).mapToDouble(Mark::at);
    y = chart.range().axis(DoubleStream.concat(heights, levels), BOTTOM, TOP);
  }

  /** One picture that needs no other file, with the charts one below the other. */
  public static String file(List<Chart> charts) {
    return Svg.file(image(charts));
  }

  static Element image(List<Chart> charts) {
    // With no size of its own, it takes the width of its window or page.
    Element image =
        Svg.image("chart", WIDTH, charts.size() * HEIGHT).removeAttr("width").removeAttr("height");
    String titles = charts.stream().map(Chart::title).collect(Collectors.joining(". "));
    image.attr("aria-label", Text.plain(titles));
    image.appendElement("style").appendText(TextFiles.resource("/lamport/lab/study/chart.css"));
    Svg.add(image, "rect", "paper").attr("width", "100%").attr("height", "100%");
    for (int at = 0; at < charts.size(); at++) {
      new ChartSvg(charts.get(at), Svg.group(image, "", 0, at * HEIGHT)).draw();
    }
    return image;
  }

  private void draw() {
    Svg.text(svg, "title", LEFT, TITLE, Text.plain(chart.title()));
    drawAxes();
    drawMarks();
    if (chart.series().size() > DASHES.size()) {
      String shown = "the first " + DASHES.size() + " of " + chart.series().size() + " series";
      Svg.text(svg, "start", RIGHT + 14, TITLE, shown);
    }
    for (int at = 0; at < seriesDrawn(); at++) {
      drawSeries(Svg.add(svg, "g", "series s" + at), chart.series().get(at), at);
    }
  }

  /** No more than there are styles to tell apart. */
  private int seriesDrawn() {
    return Math.min(DASHES.size(), chart.series().size());
  }

  private void drawAxes() {
    for (double value : y.roundValues()) {
      Svg.path(svg, "grid", move(LEFT, y.pixel(value)) + "H" + RIGHT);
      Svg.text(svg, "end", LEFT - 8, y.pixel(value), Axis.label(value));
    }
    List<Double> own = points(chart).map(Point::x).distinct().limit(MOST_OWN_LABELS + 1).toList();
    for (double value : own.size() <= MOST_OWN_LABELS && areApart(own) ? own : x.roundValues()) {
      Svg.path(svg, "axis", move(x.pixel(value), BOTTOM) + "v5");
      Svg.text(svg, "middle", x.pixel(value), BOTTOM + 16, Decimals.of(value));
    }
    Svg.path(svg, "axis", move(LEFT, TOP) + "V" + BOTTOM + "H" + RIGHT);
    Svg.text(svg, "middle", (LEFT + RIGHT) / 2.0, BOTTOM + 38, chart.xLabel());
    Svg.text(svg, "middle", -(TOP + BOTTOM) / 2.0, 14, chart.yLabel())
        .attr("transform", "rotate(-90)");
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
        Svg.path(svg, "mark", move(x.pixel(mark.at()), TOP) + "V" + BOTTOM);
        Svg.text(svg, "middle", x.pixel(mark.at()), TOP - 10, mark.label());
      } else {
        double level = y.pixel(mark.at());
        free = Math.max(level, free + 16);
        Svg.path(svg, "mark", move(LEFT, level) + "H" + RIGHT + "L" + Svg.point(RIGHT + 10, free));
        Svg.text(svg, "start", RIGHT + 14, free, mark.label());
      }
    }
  }

  private void drawSeries(Element group, Series series, int style) {
    // Side by side, so that no series hides the bars of another.
    double shift = series.measured() ? (style - (seriesDrawn() - 1) / 2.0) * SIDE_STEP : 0;
    StringJoiner line = new StringJoiner("L", "M", "").setEmptyValue("");
    series.points().forEach(p -> line.add(Svg.point(x.pixel(p.x()) + shift, heightOf(p.y()))));
    // An inner viewport cuts the line off at the axes.
    Element viewport = Svg.root("plot", RIGHT - LEFT, BOTTOM - TOP + 4);
    Svg.group(group, "", LEFT, TOP - 2).appendChild(viewport);
    drawLine(Svg.group(viewport, "", -LEFT, -(TOP - 2)), line.toString(), style);
    if (series.measured()) {
      series.points().forEach(point -> drawPoint(group, point, shift, style));
    }
    if (chart.series().size() > 1) {
      drawKey(group, series, style);
    }
  }

  /** Far outside the chart a browser loses precision, so a line stops well short of that. */
  private double heightOf(double value) {
    return Math.max(-1e5, y.pixel(value));
  }

  private void drawPoint(Element group, Point point, double shift, int style) {
    double across = x.pixel(point.x()) + shift;
    if (point.high() > point.low()) {
      double top = Math.max(TOP, y.pixel(point.high()));
      double bottom = Math.min(BOTTOM, y.pixel(point.low()));
      Svg.path(
          group, "bar", move(across - 3, top) + "h6m-3 0L" + Svg.point(across, bottom) + "m-3 0h6");
    }
    Svg.path(group, "marker", move(across, y.pixel(point.y())) + MARKERS.get(style));
  }

  /** The key stands at the bottom right, out of the way of a bound's label. */
  private void drawKey(Element group, Series series, int style) {

    double level = BOTTOM - (seriesDrawn() - 1 - style) * LINE - 4;
    drawLine(group, move(RIGHT + 14, level) + "h40", style);
    if (series.measured()) {
      Svg.path(group, "marker", move(RIGHT + 34, level) + MARKERS.get(style));
    }
    String name = series.name();
    boolean fits = name.codePointCount(0, name.length()) <= LONGEST_NAME;
    String shown = fits ? name : name.substring(0, name.offsetByCodePoints(0, LONGEST_NAME)) + "…";
    Svg.text(svg, "start", RIGHT + 60, level, Text.plain(shown));
  }

  private static void drawLine(Element group, String outline, int style) {
    Svg.path(group, "line", outline).attr("stroke-dasharray", DASHES.get(style));
  }

  private static String move(double across, double down) {
    return "M" + Svg.point(across, down);
  }

  private static Stream<Point> points(Chart chart) {
    return chart.series().stream().flatMap(series -> series.points().stream());
  }
}
