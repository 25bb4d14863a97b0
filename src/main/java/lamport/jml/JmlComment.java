package lamport.jml;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A comment that holds JML, by offsets into its source.
 *
 * @param body where its text starts, after the opening marks
 * @param followsJml whether there is no Java between it and the one before
 */
public record JmlComment(int start, int body, int bodyEnd, Form form, boolean followsJml) {
  enum Form {
    CLEAR,
    /** It may as well be prose, so a slip in it is no error. */
    DOUBTFUL,
    /** A line of Javadoc or of another comment, which no tool reads as JML. */
    IN_PROSE
  }

  private static final Pattern CLAUSE_IN_PROSE =
      Pattern.compile("(?m)^[ \\t*]*+(?=@ *(requires|ensures|invariant|constraint)\\b)");

  /** Formatters put blanks and stars before the at sign. Keys, as in "+KeY", name a tool. */
  private static final Pattern OPENING =
      Pattern.compile("(?<gap>[\\s*]*+|(?:[+-]\\w+)+)@++(?<blank>\\s*+)(?<word>[\\w.:]*)");

  /** Annotations that are commented out, Javadoc's tags, and marks for other tools. */
  private static final Pattern NOT_JML =
      Pattern.compile(
          "[A-Z].*|.*[.:].*|param|returns?|author|version|since|see|throws|exception|deprecated"
              + "|todo|fixme|note|link|code|date|brief|file|inheritDoc|serial\\w*|api\\w+|impl[A-Z]\\w+");

  public static List<JmlComment> in(String text) {
    List<JmlComment> comments = new ArrayList<>();
    boolean followsJml = false;
    for (int at = 0; at < text.length(); ) {
      boolean isLine = text.startsWith("//", at);
      if (isLine || text.startsWith("/*", at)) {
        int bodyEnd = isLine ? endOfLine(text, at) : text.indexOf("*/", at + 2);
        bodyEnd = bodyEnd < 0 ? text.length() : bodyEnd;
        Matcher opening = OPENING.matcher(text).region(at + 2, bodyEnd);
        if (opening.lookingAt() && isJml(text, at, opening)) {
          boolean isLoose = opening.end("gap") > at + 2;
          boolean isClear = hasBlank(opening) && Keywords.startsClause(wordOf(opening));
          int body =
              isLoose && "+-".indexOf(text.charAt(at + 2)) >= 0 ? at + 2 : opening.end("gap");
          Form form = isLoose && !isClear ? Form.DOUBTFUL : Form.CLEAR;
          comments.add(new JmlComment(at, body, bodyEnd, form, followsJml));
          followsJml = true;
        } else if (!isLine && opening.usePattern(CLAUSE_IN_PROSE).region(at + 2, bodyEnd).find()) {
          int lineEnd = Math.min(bodyEnd, endOfLine(text, opening.end()));
          comments.add(new JmlComment(at, opening.end(), lineEnd, Form.IN_PROSE, followsJml));
          followsJml = true;
        }
        at = isLine ? bodyEnd : bodyEnd + 2;
      } else {
        followsJml &= Character.isWhitespace(text.charAt(at));
        at = endOfLiteral(text, at);
      }
    }
    return comments;
  }

  static int endOfLine(String text, int from) {
    int at = from;
    while (at < text.length() && text.charAt(at) != '\n' && text.charAt(at) != '\r') {
      at++;
    }
    return at;
  }

  /** The end of the string, text block or character literal that starts here, or else one on. */
  static int endOfLiteral(String text, int start) {
    char first = text.charAt(start);
    if (first != '"' && first != '\'') {
      return start + 1;
    }
    String quote = text.startsWith("\"\"\"", start) ? "\"\"\"" : String.valueOf(first);
    int at = start + quote.length();
    while (at < text.length() && !text.startsWith(quote, at)) {
      at += text.charAt(at) == '\\' ? 2 : 1;
    }
    return Math.min(text.length(), at + quote.length());
  }

  private static boolean isJml(String text, int start, Matcher opening) {
    String word = wordOf(opening);
    if (text.startsWith("/**", start)) {
      return hasBlank(opening) && Keywords.startsClause(word); // Else it is Javadoc.
    }
    boolean isRuler = text.substring(opening.end("gap"), opening.regionEnd()).matches("[@\\s*]*");
    return !isRuler && (hasBlank(opening) || !NOT_JML.matcher(word).matches());
  }

  private static boolean hasBlank(Matcher opening) {
    return opening.end("blank") > opening.start("blank");
  }

  private static String wordOf(Matcher opening) {
    return String.valueOf(opening.group("word"));
  }
}
