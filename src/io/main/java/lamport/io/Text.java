package lamport.io;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;

/** Small helpers for text that people read in a terminal. */
public final class Text {
  /** The width that sentences are wrapped to. */
  public static final int WIDTH = 100;

  private static final Pattern CONTROL = Pattern.compile("[\\p{Cc}\\p{Cf}\\p{Zl}\\p{Zp}]");

  private Text() {}

  /**
   * Escapes control characters, so that text from a protocol cannot move the cursor or start a new
   * line.
   */
  public static String plain(String text) {
    return CONTROL
        .matcher(text.replace('\t', ' ').replace("\n", "\\n"))
        .replaceAll(found -> String.format(Locale.ROOT, "\\\\u%04x", found.group().codePointAt(0)));
  }

  public static String number(long number) {
    StringBuilder digits = new StringBuilder(Long.toString(number));
    for (int at = digits.length() - 3; at > (number < 0 ? 1 : 0); at -= 3) {
      digits.insert(at, ',');
    }
    return digits.toString();
  }

  /** Returns a number with its noun, as in "1 step" or "2 steps". */
  public static String count(long number, String thing) {
    String plural = thing + (thing.matches(".*(s|sh)") ? "es" : "s");
    return number(number) + " " + (number == 1 ? thing : plural);
  }

  /** Breaks a line at spaces where it can. Lines after the first are indented. */
  public static List<String> wrap(String line, int width, String indent) {
    List<String> lines = new ArrayList<>();
    String rest = line;
    while (rest.length() > width) {
      int space = rest.lastIndexOf(' ', width);
      int cut = space > width / 3 ? space : width;
      lines.add(rest.substring(0, cut));
      rest = indent + rest.substring(cut).stripLeading();
    }
    lines.add(rest);
    return lines;
  }

  /** Returns another program's output up to its first stack frame or other deeply indented line. */
  public static String head(String output) {
    return output.replace(":\n", ": ").split("\\R(    |\t)", 2)[0];
  }

  /** The text with spaces after it, up to a width. */
  public static String padded(String text, int width) {
    return text + " ".repeat(Math.max(0, width - text.length()));
  }

  /** A wrapped paragraph, ending in a line break. */
  public static String paragraph(String text, String indent) {
    return String.join("\n", wrap(text, WIDTH, indent)) + "\n";
  }
}
