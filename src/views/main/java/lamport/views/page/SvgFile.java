package lamport.views.page;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import lamport.io.Text;
import lamport.io.TextFiles;
import lamport.views.page.Grid.RowOrder;
import lamport.views.page.Legend.LegendItem;
import org.jsoup.nodes.Element;
import org.jsoup.nodes.TextNode;

/** One diagram as a file of its own, with its cause and its legend, on a white sheet. */
final class SvgFile {
  private static final double MARGIN = 16;
  private static final double LEAST_WIDTH = 640;
  private static final double CAUSE_LINE_HEIGHT = 19;
  private static final double CAUSE_LETTER_WIDTH = 8.5;
  private static final int LONGEST_CAUSE = 1000;
  private static final Pattern DEFINITION = Pattern.compile("(--[a-z-]+): (#\\w+);");
  private static final Pattern USE = Pattern.compile("var\\((--[a-z-]+)\\)");

  private SvgFile() {}

  static String of(Figure figure) {
    Layout layout = Layout.of(figure, RowOrder.BY_STEP);
    double width = Math.max(LEAST_WIDTH, layout.grid.width + 2 * MARGIN);
    Element content = new Element("g");
    double y = drawCause(content, figure, width);
    double left = (width - layout.grid.width) / 2;
    Heading heading = new Heading(layout.grid);
    heading.draw(Svg.group(content, "", left, y));
    y += heading.height();
    new Diagram(layout).draw(Svg.group(content, "", left, y), figure.showsTicks);
    double height = drawLegend(content, Legend.of(figure), width, y + layout.grid.height());

    Element svg = Svg.image("drawing", width, height);
    svg.appendElement("title").text(Text.plain(figure.cause));
    svg.appendElement("style").appendChild(new TextNode(style()));
    Svg.rect(svg, "sheet", new Box(0.5, 0.5, width - 1, height - 1), 8);
    svg.appendChild(content);
    // Put each part on its own line, so that a diff of two pictures is readable.
    content.select("> *, > g > *").forEach(part -> part.before(new TextNode("\n")));
    return Svg.file(svg);
  }

  private static double drawCause(Element parent, Figure figure, double width) {
    String cause = Svg.shorten(figure.cause, LONGEST_CAUSE);
    double y = MARGIN;
    for (String line : Text.wrap(cause, (int) ((width - 2 * MARGIN) / CAUSE_LETTER_WIDTH), "")) {
      Svg.text(parent, "cause", MARGIN, y + CAUSE_LINE_HEIGHT / 2, line);
      y += CAUSE_LINE_HEIGHT;
    }
    return y + MARGIN / 2;
  }

  private static double drawLegend(
      Element parent, List<LegendItem> entries, double width, double top) {
    double x = MARGIN;
    double y = top + Legend.KEY_HEIGHT / 2 + 4;
    for (LegendItem entry : entries) {
      double length = Legend.KEY_WIDTH + Svg.widthOf(entry.words());
      if (x + length > width - MARGIN) {
        x = MARGIN;
        y += Legend.KEY_HEIGHT;
      }
      entry.key().accept(Svg.group(parent, "", x + Legend.KEY_WIDTH / 2, y));
      Svg.text(parent, "key", x + Legend.KEY_WIDTH, y, entry.words());
      x += length + 6;
    }
    return y + Legend.KEY_HEIGHT / 2 + MARGIN / 2;
  }

  /**
   * Returns the style sheet with the light theme's colours filled in, because word processors do
   * not support CSS variables.
   */
  private static String style() {
    Map<String, String> colours = new HashMap<>();
    DEFINITION
        .matcher(TextFiles.resource("/lamport/page/colours.css"))
        .results()
        .forEach(found -> colours.putIfAbsent("" + found.group(1), "" + found.group(2)));
    return USE.matcher(TextFiles.resource("/lamport/page/diagram.css"))
        .replaceAll(found -> colours.getOrDefault("" + found.group(1), "black"))
        .replaceAll("\\s+", " ");
  }
}
