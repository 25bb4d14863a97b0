package lamport.lab.analyze;

import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Translates a regular expression from JavaScript's syntax, which ShiViz uses, to Java's. As in
 * ShiViz, ^ and $ match at every line. Unlike in ShiViz, spaces at the end of a line are ignored.
 */
final class JavaScriptPattern {
  private static final Pattern LITERAL = Pattern.compile("/(.+)/([dgimsuy]*)");
  private static final Pattern QUANTIFIER = Pattern.compile("\\{\\d+(,\\d*)?}");
  private static final Pattern GROUP_NAME = Pattern.compile("(\\(\\?|\\\\k)<([A-Za-z_$][\\w$]*)>");
  private static final String SPACES = "\\s\\p{Z}\\uFEFF";

  /** The repeat has an upper bound, because Java requires one inside a lookbehind. */
  private static final String TRAILING_SPACES = "\\h{0,999}";

  /** After a backslash these mean the same in Java. Any other letter stands for itself. */
  private static final String SHARED_ESCAPES = "bBcdDfnrtuwWx123456789";

  private final String source;
  private final StringBuilder java = new StringBuilder();
  private boolean inClass;

  private JavaScriptPattern(String source) {
    this.source = source;
  }

  /** Compiles a pattern, which may be written between slashes with flags, as in {@code /a+/i}. */
  static Pattern compile(String pattern) {
    Matcher literal = LITERAL.matcher(pattern);
    boolean isLiteral = literal.matches();
    String flags = isLiteral ? "" + literal.group(2) : "";
    JavaScriptPattern translation =
        new JavaScriptPattern(isLiteral ? "" + literal.group(1) : pattern);
    int at = 0;
    while (at < translation.source.length()) {
      at += translation.translate(at);
    }
    return Pattern.compile(
        translation.java.toString(),
        Pattern.MULTILINE
            | Pattern.UNIX_LINES
            | (flags.contains("i") ? Pattern.CASE_INSENSITIVE | Pattern.UNICODE_CASE : 0)
            | (flags.contains("s") ? Pattern.DOTALL : 0));
  }

  /** Translates the token that starts at this index, and returns its length. */
  private int translate(int at) {
    char c = source.charAt(at);
    Matcher name = GROUP_NAME.matcher(source).region(at, source.length());
    if (!inClass && name.lookingAt()) {
      // In Java the name of a group may contain only letters and digits.
      return emit(name.group().replace("_", "U0").replace("$", "D0"), name.group().length());
    } else if (c == '\\' && at + 1 < source.length()) {
      return emit(escape(source.charAt(at + 1)), 2);
    } else if (inClass) {
      inClass = c != ']';
      return emit(c == '[' || c == '&' ? "\\" + c : "" + c, 1);
    } else if (c == '$') {
      return emit("(?=" + TRAILING_SPACES + "$)", 1);
    } else if (source.startsWith("[^]", at)) {
      return emit("[\\s\\S]", 3);
    } else if (source.startsWith("[]", at)) {
      return emit("(?!)", 2);
    }
    inClass = c == '[';
    boolean isBrace =
        c == '{' && !QUANTIFIER.matcher(source).region(at, source.length()).lookingAt();
    return emit(isBrace ? "\\{" : "" + c, 1);
  }

  private String escape(char c) {
    return switch (c) {
      case 's' -> "[" + SPACES + "]";
      case 'S' -> "[^" + SPACES + "]";
      case 'n' -> inClass ? "\\n" : "(?:" + TRAILING_SPACES + "\\n)";
      case 'r' -> inClass || !source.contains("\\r\\n") ? "\\r" : "(?:)"; // CRLF has become LF.
      case 'v' -> "\\x0B";
      case '0' -> "\\x00";
      case 'b' -> inClass ? "\\x08" : "\\b";
      default -> Character.isLetter(c) && SHARED_ESCAPES.indexOf(c) < 0 ? "" + c : "\\" + c;
    };
  }

  private int emit(String translation, int used) {
    java.append(translation);
    return used;
  }
}
