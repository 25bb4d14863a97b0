package lamport.lab.study;

import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import lamport.io.Text;
import lamport.io.TextFiles;
import lamport.lab.study.Chart.DataPoint;
import lamport.views.page.Svg;
import org.jsoup.nodes.Element;

/**
 * Draws charts as SVG: the title, the plot, and the legend below it. All sizes are in pixels, and
 * the origin is the top left corner of the plot. Colours and dashes are in chart.css.
 *
 * <p>We use no chart library, because XChart and JFreeChart measure text with AWT, which fails on a
 * server that has no fonts. This class estimates the width of a text from its length.
 */
public final class ChartSvg {
  static final int WIDE = 900;
  static final int NARROW = 360;

  private static final int PLOT_HEIGHT = 280;
  private static final int LINE_HEIGHT = 20;
  private static final int LETTER_WIDTH = 8;
  private static final int TITLE_LETTER_WIDTH = 9;
  private static final int MOST_STEPS = 8;
  private static final int MOST_DATA_TICKS = 10;
  private static final int LONGEST_NAME = 20;

  /** The marker of each series, so that no reader needs colours. Further series are not drawn. */
  private static final List<String> MARKERS =
      List.of(
          "m-4.5 0a4.5 4.5 0 1 0 9 0a4.5 4.5 0 1 0-9 0",
          "m-4-4h8v8h-8z",
          "m0-5.5 5 9h-10z",
          "m0-5.5 5.5 5.5-5.5 5.5-5.5-5.5z",
          "m0 5.5 5-9h-10z",
          "m-5-5 10 10m0-10-10 10");

  private final Chart chart;
  private final List<String> names;
  private final List<DataPoint> points;
  private final Axis xAxis;
  private final Axis yAxis;
  private final boolean isWide;
  private final int left;
  private final int plotWidth;
  private final Element plot = new Element("g");

  private ChartSvg(Chart chart, int width) {
    this.chart = chart;
    names = List.<String>copyOf(chart.series.keySet()).stream().limit(MARKERS.size()).toList();
    points = chart.series.values().stream().flatMap(List::stream).toList();
    xAxis = Axis.around(points.stream().mapToDouble(DataPoint::x), chart.hasMarkers ? 0.04 : 0);
    yAxis = yAxis(chart, points);
    isWide = width == WIDE;
    // A wide chart has the same margins as its neighbours if it can, so that their x axes line up.
    int labelWidth = widthOf(yAxis.ticks(MOST_STEPS).stream().map(Axis::label).toList());
    left = Math.max(isWide ? 84 : 0, labelWidth + 38);
    plotWidth = width - left - (isWide ? 160 : 20);
  }

  /** Returns a self-contained SVG file with the charts one below the other. */
  public static String file(List<Chart> charts) {
    return Svg.file(image(charts, WIDE));
  }

  static Element image(List<Chart> charts, int width) {
    Element content = new Element("g");
    int height = 0;
    for (Chart chart : charts) {
      for (String line : Text.wrap(Text.plain(chart.title), width / TITLE_LETTER_WIDTH, "")) {
        height += LINE_HEIGHT;
        Svg.text(content, "title", 6, height, line);
      }
      height += 30;
      ChartSvg drawing = new ChartSvg(chart, width);
      Svg.group(content, "", drawing.left, height).appendChild(drawing.plot);
      height += drawing.draw();
    }
    // Without a size of its own, the image scales to the width of its window or page.
    Element image = Svg.image("chart", width, height).removeAttr("width").removeAttr("height");
    List<String> titles = charts.stream().map(chart -> chart.title).toList();
    image.attr("aria-label", Text.plain(String.join(". ", titles)));
    image.appendElement("style").appendText(TextFiles.resource("/lamport/lab/study/chart.css"));
    Svg.add(image, "rect", "paper").attr("width", "100%").attr("height", "100%");
    return image.appendChild(content);
  }

  private static Axis yAxis(Chart chart, List<DataPoint> points) {
    DoubleStream.Builder values = DoubleStream.builder().add(chart.yLow);
    points.forEach(point -> values.add(point.y() - point.error()).add(point.y() + point.error()));
    chart.horizontalLines.values().forEach(values::add);
    Axis fitted = Axis.around(values.build().filter(Double::isFinite), 0.05);
    return new Axis(
        Double.isNaN(chart.yLow) ? fitted.low() : chart.yLow,
        Double.isNaN(chart.yHigh) ? fitted.high() : chart.yHigh);
  }

  /** Draws all but the title, and returns the height that it takes. */
  private int draw() {
    drawAxes();
    IntStream.range(0, names.size()).forEach(this::drawSeries);
    drawReferenceLines();
    int legendTop = PLOT_HEIGHT + 3 * LINE_HEIGHT;
    return names.size() > 1 ? drawLegend(legendTop) : legendTop;
  }

  private void drawAxes() {
    for (double tick : yAxis.ticks(MOST_STEPS)) {
      Svg.path(plot, "grid", moveTo(0, y(tick)) + "H" + plotWidth);
      Svg.text(plot, "end", -8, y(tick), Axis.label(tick));
    }
    for (double tick : xTicks()) {
      Svg.path(plot, "axis", moveTo(x(tick), PLOT_HEIGHT) + "v5");
      Svg.text(plot, "middle", x(tick), PLOT_HEIGHT + 16, Decimals.of(tick));
    }
    Svg.path(plot, "axis", "M0 0V" + PLOT_HEIGHT + "H" + plotWidth);
    Svg.text(plot, "middle", plotWidth / 2.0, PLOT_HEIGHT + 36, chart.xLabel);
    Svg.text(plot, "middle", -PLOT_HEIGHT / 2.0, 14 - left, chart.yLabel)
        .attr("transform", "rotate(-90)");
  }

  /** Returns the x values of the data if their labels fit side by side, and else round values. */
  private List<Double> xTicks() {
    List<Double> values = points.stream().map(DataPoint::x).distinct().sorted().toList();
    boolean fit =
        values.size() <= MOST_DATA_TICKS
            && IntStream.range(1, values.size())
                .allMatch(i -> x(values.get(i)) - x(values.get(i - 1)) >= 30);
    return fit ? values : xAxis.ticks(Math.min(MOST_STEPS, plotWidth / 55));
  }

  private void drawSeries(int index) {
    Element group = Svg.add(plot, "g", "s" + index);
    // An inner svg element cuts a curve off at the top of the plot.
    Element clipped = Svg.root("", plotWidth, PLOT_HEIGHT + 2);
    Element line = Svg.path(chart.hasMarkers ? group : clipped.appendTo(group), "line", "");
    // Each series is moved a little sideways, so that its error bars do not hide those of another.
    double shift = chart.hasMarkers ? (index - (names.size() - 1) / 2.0) * plotWidth / 120 : 0;
    StringJoiner outline = new StringJoiner("L", "M", "").setEmptyValue("");
    for (DataPoint point : chart.series.getOrDefault(names.get(index), List.of())) {
      double x = x(point.x()) + shift;
      outline.add(Svg.point(x, y(point.y())));
      if (point.error() > 0) {
        String high = moveTo(x - 3, Math.max(0, y(point.y() + point.error())));
        String low = Svg.point(x, Math.min(PLOT_HEIGHT, y(point.y() - point.error())));
        Svg.path(group, "bar", high + "h6m-3 0L" + low + "m-3 0h6");
      }
      drawMarker(group, x, y(point.y()), index);
    }
    line.attr("d", outline.toString());
  }

  private void drawMarker(Element group, double x, double y, int index) {
    if (chart.hasMarkers) {
      Svg.path(group, "marker", moveTo(x, y) + MARKERS.get(index));
    }
  }

  private void drawReferenceLines() {
    for (Map.Entry<String, Double> line : chart.verticalLines.entrySet()) {
      Svg.path(plot, "reference", moveTo(x(line.getValue()), 0) + "V" + PLOT_HEIGHT);
      Svg.text(plot, "middle", x(line.getValue()), -10, line.getKey());
    }
    // The labels go from the bottom up, and each keeps clear of the one below it. They stand beside
    // a wide plot, and inside a narrow one just above their lines.
    double labelY = Double.POSITIVE_INFINITY;
    for (Map.Entry<String, Double> line :
        chart.horizontalLines.entrySet().stream().sorted(Map.Entry.comparingByValue()).toList()) {
      labelY = Math.min(y(line.getValue()) - (isWide ? 0 : 13), labelY - 16);
      String pointer = isWide ? "L" + Svg.point(plotWidth + 10, labelY) : "";
      Svg.path(plot, "reference", moveTo(0, y(line.getValue())) + "H" + plotWidth + pointer);
      Svg.text(
          plot, isWide ? "" : "end outlined", plotWidth + (isWide ? 14 : 0), labelY, line.getKey());
    }
  }

  /** Draws the legend in as many columns as fit, and returns the y at which it ends. */
  private int drawLegend(int top) {
    List<String> labels = names.stream().map(ChartSvg::shortened).toList();
    int columnWidth = 60 + widthOf(labels);
    int columns = isWide ? Math.max(1, (WIDE - left) / columnWidth) : 1;
    int y = top;
    for (int index = 0; index < labels.size(); index++) {
      y = top + index / columns * LINE_HEIGHT;
      Element entry = Svg.group(plot, "s" + index, index % columns * columnWidth, y);
      Svg.path(entry, "line", "M0 0h40");
      drawMarker(entry, 20, 0, index);
      Svg.text(entry, "", 46, 0, labels.get(index));
    }
    if (chart.series.size() > names.size()) {
      y += LINE_HEIGHT;
      Svg.text(
          plot, "", 0, y, "the first " + names.size() + " of " + chart.series.size() + " series");
    }
    return y + LINE_HEIGHT;
  }

  private double x(double value) {
    return plotWidth * xAxis.fraction(value);
  }

  /** A point far above the plot is moved closer, because browsers draw it imprecisely there. */
  private double y(double value) {
    return Math.max(-1e5, PLOT_HEIGHT * (1 - yAxis.fraction(value)));
  }

  private static String shortened(String name) {
    boolean fits = name.codePointCount(0, name.length()) <= LONGEST_NAME;
    return Text.plain(
        fits ? name : name.substring(0, name.offsetByCodePoints(0, LONGEST_NAME)) + "…");
  }

  private static int widthOf(List<String> labels) {
    return LETTER_WIDTH * labels.stream().mapToInt(String::length).max().orElse(0);
  }

  private static String moveTo(double x, double y) {
    return "M" + Svg.point(x, y);
  }
}
