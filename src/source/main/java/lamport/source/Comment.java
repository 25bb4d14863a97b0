package lamport.source;

import java.util.ArrayList;
import java.util.List;

/**
 * The position of a comment in a Java source.
 *
 * @param followsComment whether only blanks separate it from the previous comment
 */
public record Comment(int start, int bodyEnd, int end, boolean followsComment) {
  public static List<Comment> in(String text) {
    List<Comment> comments = new ArrayList<>();
    boolean followsComment = false;
    for (int at = 0; at < text.length(); ) {
      boolean isLine = text.startsWith("//", at);
      if (isLine || text.startsWith("/*", at)) {
        int bodyEnd = isLine ? endOfLine(text, at) : text.indexOf("*/", at + 2);
        bodyEnd = bodyEnd < 0 ? text.length() : bodyEnd;
        int end = isLine ? bodyEnd : Math.min(text.length(), bodyEnd + 2);
        comments.add(new Comment(at, bodyEnd, end, followsComment));
        followsComment = true;
        at = end;
      } else {
        followsComment &= Character.isWhitespace(text.charAt(at));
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

  /**
   * Returns the end of the string, text block or character literal that starts at an offset. If
   * none starts there, returns the next offset.
   */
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
}
