package lamport.views.page;

import java.util.Locale;
import lamport.io.Text;
import org.jsoup.nodes.Document;
import org.jsoup.nodes.Element;
import org.jsoup.nodes.Entities;
import org.jsoup.parser.Parser;

/** Creates SVG elements, and estimates the width of their text. */
public final class Svg {
  /** Labels are set in a 12-pixel monospaced font, so their width is known without a browser. */
  private static final double LETTER_WIDTH = 7.3;

  static final double LINE_HEIGHT = 15;

  private static final int FIRST_WIDE_LETTER = 0x1100;
  private static final double BASELINE_BELOW_MIDDLE = 4;

  private Svg() {}

  public static Element root(String classes, double width, double height) {
    Element svg = new Element("svg").attr("class", classes);
    // Unlike attr, this keeps the capital letter.
    svg.attributes().put("viewBox", "0 0 " + number(width) + " " + number(height));
    return svg.attr("width", number(width)).attr("height", number(height));
  }

  /** A root that can also stand as a file of its own. */
  public static Element image(String classes, double width, double height) {
    return root(classes, width, height)
        .attr("xmlns", "http://www.w3.org/2000/svg")
        .attr("role", "img");
  }

  public static String file(Element image) {
    Document document = Parser.xmlParser().parseInput("", "");
    document.outputSettings().prettyPrint(false).escapeMode(Entities.EscapeMode.xhtml);
    return document.appendChild(image).outerHtml() + "\n";
  }

  public static Element add(Element parent, String tag, String classes) {
    Element child = parent.appendElement(tag);
    return classes.isBlank() ? child : child.attr("class", classes.strip());
  }

  public static Element group(Element parent, String classes, double x, double y) {
    return add(parent, "g", classes).attr("transform", "translate(" + point(x, y) + ")");
  }

  public static Element path(Element parent, String classes, String outline) {
    return add(parent, "path", classes).attr("d", outline);
  }

  static Element rect(Element parent, String classes, Box box, double rounding) {
    return add(parent, "rect", classes)
        .attr("x", number(box.left()))
        .attr("y", number(box.top()))
        .attr("width", number(box.width()))
        .attr("height", number(box.height()))
        .attr("rx", number(rounding));
  }

  /** Text whose middle is at the given height. It is centred, unless its class says otherwise. */
  public static Element text(Element parent, String classes, double x, double y, String words) {
    return add(parent, "text", classes)
        .attr("x", number(x))
        .attr("y", number(y + BASELINE_BELOW_MIDDLE))
        .text(words);
  }

  /**
   * Counts each character from U+1100 on as two, since it may come from a font with wide glyphs.
   */
  static double widthOf(String text) {
    return LETTER_WIDTH * text.codePoints().map(c -> c < FIRST_WIDE_LETTER ? 1 : 2).sum();
  }

  static String shorten(String text, int longest) {
    String line = Text.plain(text).strip();
    return line.codePointCount(0, line.length()) <= longest
        ? line
        : line.substring(0, line.offsetByCodePoints(0, longest - 1)) + "…";
  }

  /** Returns "x y", as a point is written in a path. */
  public static String point(double x, double y) {
    return number(x) + " " + number(y);
  }

  static String number(double value) {
    long tenths = Math.round(value * 10);
    return tenths % 10 == 0 ? Long.toString(tenths / 10) : Double.toString(tenths / 10.0);
  }

  static String classOf(Enum<?> kind) {
    return kind.name().toLowerCase(Locale.ROOT);
  }
}
