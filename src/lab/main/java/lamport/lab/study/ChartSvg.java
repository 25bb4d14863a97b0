package lamport.lab.study;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.StringJoiner;
import java.util.stream.Collectors;
import java.util.stream.DoubleStream;
import java.util.stream.Stream;
import lamport.io.Text;
import lamport.io.TextFiles;
import lamport.lab.study.Chart.DataPoint;
import lamport.lab.study.Chart.Mark;
import lamport.lab.study.Chart.Series;
import lamport.views.page.Svg;
import org.jsoup.nodes.Element;

/** Draws charts. Series differ in dashes and markers, so that no reader needs their colours. */
public final class ChartSvg {
  private static final int TITLE = 22;
  private static final int TITLE_LINE = 19;
  private static final double TITLE_LETTER_WIDTH = 9;
  private static final double LETTER_WIDTH = 8;
  private static final int LINE = 22;
  private static final int AXIS_HEIGHT = 56;
  private static final int MOST_STEPS_UP = 8;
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

  /**
   * A wide chart has its key and the labels of its levels to the right; a narrow one, below and
   * within.
   */
  enum MarkerShape {
    WIDE(900, 84, 700, 292, 8),
    NARROW(360, 62, 346, 230, 5);

    final int width;
    final int left;
    final int right;
    final int plotHeight;
    final int mostStepsAcross;

    MarkerShape(int width, int left, int right, int plotHeight, int mostStepsAcross) {
      this.width = width;
      this.left = left;
      this.right = right;
      this.plotHeight = plotHeight;
      this.mostStepsAcross = mostStepsAcross;
    }
  }

  private final Chart chart;
  private final MarkerShape shape;
  private final List<String> titleLines;
  private final int left;
  private final int right;
  private final int top;
  private final int bottom;
  private final Axis x;
  private final Axis y;
  private final Element svg;

  private ChartSvg(Chart chart, MarkerShape shape, Element svg) {
    this.chart = chart;
    this.shape = shape;
    this.svg = svg;
    String title = Text.plain(chart.title());
    titleLines =
        shape == MarkerShape.WIDE
            ? List.of(title)
            : Text.wrap(title, (int) (shape.width / TITLE_LETTER_WIDTH), "");
    top = TITLE + (titleLines.size() - 1) * TITLE_LINE + 30;
    bottom = top + shape.plotHeight;
    DoubleStream heights = points(chart).flatMapToDouble(p -> DoubleStream.of(p.low(), p.high()));
    DoubleStream levels = chart.marks().stream().filter(m -> !m.upright()).mapToDouble(Mark::at);
    y = chart.range().axis(DoubleStream.concat(heights, levels), bottom, top);
    int longestLabel =
        y.roundValues(MOST_STEPS_UP).stream().mapToInt(v -> Axis.label(v).length()).max().orElse(0);
    left = Math.max(shape.left, (int) (longestLabel * LETTER_WIDTH) + 32);
    right = shape.right;
    boolean measured = chart.series().stream().anyMatch(Series::measured);
    x = Axis.around(points(chart).mapToDouble(DataPoint::x), measured ? 0.04 : 0, left, right);
  }

  /** One picture that needs no other file, with the charts one below the other. */
  public static String file(List<Chart> charts) {
    return Svg.file(image(charts, MarkerShape.WIDE));
  }

  static Element image(List<Chart> charts, MarkerShape shape) {
    List<Element> drawn = new ArrayList<>();
    int height = 0;
    for (Chart chart : charts) {
      Element group = new Element("g").attr("transform", "translate(0 " + height + ")");
      ChartSvg one = new ChartSvg(chart, shape, group);
      one.draw();
      drawn.add(group);
      height += one.height();
    }
    // With no size of its own, it takes the width of its window or page.
    String classes = "chart " + shape.name().toLowerCase(Locale.ROOT);
    Element image =
        Svg.image(classes, shape.width, height).removeAttr("width").removeAttr("height");
    String titles = charts.stream().map(Chart::title).collect(Collectors.joining(". "));
    image.attr("aria-label", Text.plain(titles));
    image.appendElement("style").appendText(TextFiles.resource("/lamport/lab/study/chart.css"));
    Svg.add(image, "rect", "paper").attr("width", "100%").attr("height", "100%");
    return image.appendChildren(drawn);
  }

  private int height() {
    boolean hasKeyBelow = shape == MarkerShape.NARROW && chart.series().size() > 1;
    int keyLines = seriesDrawn() + (chart.series().size() > seriesDrawn() ? 1 : 0);
    return bottom + AXIS_HEIGHT + (hasKeyBelow ? keyLines * LINE : 0);
  }

  private void draw() {
    for (int line = 0; line < titleLines.size(); line++) {
      Svg.text(
          svg,
          "title",
          shape == MarkerShape.WIDE ? left : 0,
          TITLE + line * TITLE_LINE,
          titleLines.get(line));
    }
    drawAxes();
    drawMarks();
    if (chart.series().size() > DASHES.size()) {
      String shown = "the first " + DASHES.size() + " of " + chart.series().size() + " series";
      Svg.text(
          svg,
          "start",
          keyLeft(),
          shape == MarkerShape.WIDE ? TITLE : keyLevel(seriesDrawn()),
          shown);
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
    for (double value : y.roundValues(MOST_STEPS_UP)) {
      Svg.path(svg, "grid", move(left, y.pixel(value)) + "H" + right);
      Svg.text(svg, "end", left - 8, y.pixel(value), Axis.label(value));
    }
    List<Double> own =
        points(chart).map(DataPoint::x).distinct().limit(MOST_OWN_LABELS + 1).toList();
    for (double value :
        own.size() <= MOST_OWN_LABELS && areApart(own)
            ? own
            : x.roundValues(shape.mostStepsAcross)) {
      Svg.path(svg, "axis", move(x.pixel(value), bottom) + "v5");
      Svg.text(svg, "middle", x.pixel(value), bottom + 16, Decimals.of(value));
    }
    Svg.path(svg, "axis", move(left, top) + "V" + bottom + "H" + right);
    Svg.text(svg, "middle", (left + right) / 2.0, bottom + 38, chart.xLabel());
    Svg.text(svg, "middle", -(top + bottom) / 2.0, 14, chart.yLabel())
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

  /** Labels of level marks go from the top down, and never on each other. */
  private void drawMarks() {
    double free = top - LINE;
    for (Mark mark : chart.marks().stream().sorted(Comparator.comparing(m -> -m.at())).toList()) {
      if (mark.upright()) {
        Svg.path(svg, "mark", move(x.pixel(mark.at()), top) + "V" + bottom);
        Svg.text(svg, "middle", x.pixel(mark.at()), top - 10, mark.label());
        continue;
      }
      double level = y.pixel(mark.at());
      String across = move(left, level) + "H" + right;
      if (shape == MarkerShape.WIDE) {
        free = Math.max(level, free + 16);
        Svg.path(svg, "mark", across + "L" + Svg.point(right + 10, free));
        Svg.text(svg, "start", right + 14, free, mark.label());
      } else {
        free = level - 10 >= free + 16 ? level - 10 : Math.max(level + 10, free + 16);
        Svg.path(svg, "mark", across);
        Svg.text(svg, "end", right, free, mark.label());
      }
    }
  }

  private void drawSeries(Element group, Series series, int style) {
    // Side by side, so that no series hides the bars of another.
    double shift =
        series.measured()
            ? (style - (seriesDrawn() - 1) / 2.0) * SIDE_STEP * shape.width / MarkerShape.WIDE.width
            : 0;
    StringJoiner line = new StringJoiner("L", "M", "").setEmptyValue("");
    series.points().forEach(p -> line.add(Svg.point(x.pixel(p.x()) + shift, heightOf(p.y()))));
    // An inner viewport cuts the line off at the axes.
    Element viewport = Svg.root("plot", right - left, bottom - top + 4);
    Svg.group(group, "", left, top - 2).appendChild(viewport);
    drawLine(Svg.group(viewport, "", -left, -(top - 2)), line.toString(), style);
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

  private void drawPoint(Element group, DataPoint point, double shift, int style) {
    double across = x.pixel(point.x()) + shift;
    if (point.high() > point.low()) {
      double high = Math.max(top, y.pixel(point.high()));
      double low = Math.min(bottom, y.pixel(point.low()));
      Svg.path(
          group, "bar", move(across - 3, high) + "h6m-3 0L" + Svg.point(across, low) + "m-3 0h6");
    }
    Svg.path(group, "marker", move(across, y.pixel(point.y())) + MARKERS.get(style));
  }

  private double keyLeft() {
    return shape == MarkerShape.WIDE ? right + 14 : left;
  }

  /** To the right, the key stands at the bottom, out of the way of a bound's label. */
  private double keyLevel(int line) {
    return shape == MarkerShape.WIDE
        ? bottom - (seriesDrawn() - 1 - line) * LINE - 4
        : bottom + AXIS_HEIGHT + line * LINE + 6;
  }

  private void drawKey(Element group, Series series, int style) {
    double level = keyLevel(style);
    drawLine(group, move(keyLeft(), level) + "h40", style);
    if (series.measured()) {
      Svg.path(group, "marker", move(keyLeft() + 20, level) + MARKERS.get(style));
    }
    String name = series.name();
    boolean fits = name.codePointCount(0, name.length()) <= LONGEST_NAME;
    String shown = fits ? name : name.substring(0, name.offsetByCodePoints(0, LONGEST_NAME)) + "…";
    Svg.text(svg, "start", keyLeft() + 46, level, Text.plain(shown));
  }

  private static void drawLine(Element group, String outline, int style) {
    Svg.path(group, "line", outline).attr("stroke-dasharray", DASHES.get(style));
  }

  private static String move(double across, double down) {
    return "M" + Svg.point(across, down);
  }

  private static Stream<DataPoint> points(Chart chart) {
    return chart.series().stream().flatMap(series -> series.points().stream());
  }
}
