package lamport.source;

import java.util.Set;

/** Finds the end of a type among tokens. What it means is left to javac. */
public final class TypeParser {
  public static final Set<String> PRIMITIVES =
      Keywords.words("boolean byte short char int long float double");

  private TypeParser() {}

  static String type(JmlTokens tokens) {
    int start = tokens.position;
    if (!skipType(tokens)) {
      throw tokens.error("a type expected");
    }
    return tokens.textFrom(start);
  }

  /**
   * Skips a type, and returns whether there was one. If not, the caller must reset the position.
   */
  static boolean skipType(JmlTokens tokens) {
    if (!JmlTokens.isName(tokens.peek())
        && !tokens.peek().matches("\\\\(bigint|real|TYPE|seq|locset|map|set)")) {
      return false;
    }
    tokens.next();
    while (tokens.peek().equals(".") && JmlTokens.isName(tokens.peek(1))) {
      tokens.position += 2;
    }
    if (tokens.accept("<") && !tokens.accept(">")) {
      do {
        boolean isAny = tokens.accept("?") && !tokens.accept("extends") && !tokens.accept("super");
        if (!isAny && !skipType(tokens)) {
          return false;
        }
      } while (tokens.accept(","));
      if (!tokens.accept(">")) {
        return false;
      }
    }
    while (tokens.peek().equals("[") && tokens.peek(1).equals("]")) {
      tokens.position += 2;
    }
    return true;
  }
}
