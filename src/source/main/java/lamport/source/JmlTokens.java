package lamport.source;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The tokens of a group of adjacent JML comments, and the parser's position among them. */
final class JmlTokens {
  private record Token(String text, int offset, JmlComment comment) {
    int end() {
      return offset + text.length();
    }
  }

  private static final Pattern BLANK =
      Pattern.compile("[\\s\\p{Z}@]+|//[^\\r\\n]*|(?s:/\\*.*?\\*/)");

  /** The stars that formatters put at the start of each line of a block comment. */
  private static final Pattern STARS = Pattern.compile("[ \\t@]*+\\R\\s*+\\*+");

  /**
   * One token. {@code >>} is read as two tokens, since it may close two lists of type arguments.
   */
  private static final Pattern TOKEN =
      Pattern.compile(
          "(?s:\\(\\*(?!\\)).*?\\*\\))|\\\\?\\p{javaJavaIdentifierStart}\\p{javaJavaIdentifierPart}*"
              + "|0[xX][\\w]+|(\\d[\\d_]*(\\.(?!\\.))?|\\.\\d)[\\d_]*([eE][+-]?\\d+)?\\w*"
              + "|<=!=>|<==>|==>|<==|<<|<:|->|::|\\+\\+|--|&&|\\.\\.|\\|\\||\\{\\||\\|\\}|[<>=!]=|(?s:.)");

  final JmlSource source;
  int position;
  private final List<Token> tokens = new ArrayList<>();

  JmlTokens(JmlSource source, List<JmlComment> comments) {
    this.source = source;
    for (JmlComment comment : comments) {
      tokens.addAll(tokensOf(source.text, comment));
    }
  }

  private static List<Token> tokensOf(String text, JmlComment comment) {
    List<Token> found = new ArrayList<>();
    boolean hasStars = text.substring(comment.start() + 2, comment.body()).contains("*");
    Matcher matcher = TOKEN.matcher(text);
    for (int at = comment.body(), end; at < comment.bodyEnd(); at = end) {
      matcher.region(at, comment.bodyEnd());
      if ((hasStars && matcher.usePattern(STARS).lookingAt())
          || matcher.usePattern(BLANK).lookingAt()) {
        end = matcher.end();
      } else {
        boolean isQuote = text.charAt(at) == '"' || text.charAt(at) == '\'';
        end =
            !isQuote && matcher.usePattern(TOKEN).lookingAt()
                ? matcher.end()
                : Math.min(Comment.endOfLiteral(text, at), Comment.endOfLine(text, at));
        end = Math.min(end, comment.bodyEnd());
        found.add(new Token(text.substring(at, end), at, comment));
      }
    }
    return found;
  }

  static boolean isName(String token) {
    return !token.isEmpty() && Character.isJavaIdentifierStart(token.codePointAt(0));
  }

  boolean atEnd() {
    return position >= tokens.size();
  }

  /** Returns the next token without consuming it, or an empty string at the end. */
  String peek() {
    return peek(0);
  }

  String peek(int ahead) {
    return position + ahead < tokens.size() ? tokens.get(position + ahead).text : "";
  }

  String next() {
    if (atEnd()) {
      throw error("the comment ends too soon");
    }
    return tokens.get(position++).text;
  }

  boolean accept(String token) {
    boolean isThere = peek().equals(token);
    position += isThere ? 1 : 0;
    return isThere;
  }

  void expect(String token) {
    if (!accept(token)) {
      Token last = tokens.get(Math.max(0, position - 1));
      throw errorAt(last, "'" + token + "' expected after '" + last.text + "'");
    }
  }

  String name() {
    if (!isName(peek())) {
      throw error("a name expected");
    }
    return next();
  }

  /** Skips one token. If that is an opening bracket, skips up to and including the closing one. */
  void skipBalanced() {
    int depth = 0;
    do {
      String token = next();
      depth += token.matches("[(\\[{]") ? 1 : token.matches("[)\\]}]") ? -1 : 0;
    } while (depth > 0);
  }

  int offsetOf(int index) {
    return tokens.get(index).offset;
  }

  /** Copies each token into the array, at the offset that it has in the source. */
  void copyTo(char[] text) {
    tokens.forEach(token -> token.text.getChars(0, token.text.length(), text, token.offset));
  }

  JmlComment commentOf(int index) {
    return tokens.get(index).comment;
  }

  /**
   * Returns the text from a token up to the current position, with each gap reduced to one blank.
   */
  String textFrom(int from) {
    StringBuilder text = new StringBuilder();
    for (int i = from; i < position; i++) {
      boolean isApart = i > from && tokens.get(i - 1).end() < tokens.get(i).offset;
      text.append(isApart ? " " : "").append(tokens.get(i).text.replaceAll("\\s*\\R[\\s@]*", " "));
    }
    return text.toString();
  }

  JmlError error(String reason) {
    return errorAt(tokens.get(Math.min(position, tokens.size() - 1)), reason);
  }

  private JmlError errorAt(Token token, String reason) {
    String text = source.text;
    int start =
        Math.max(text.lastIndexOf('\n', token.offset), text.lastIndexOf('\r', token.offset));
    String line = text.substring(start + 1, Comment.endOfLine(text, token.offset));
    return new JmlError(source, token.offset, reason, line.strip());
  }
}
