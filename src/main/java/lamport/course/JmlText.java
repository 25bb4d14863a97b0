package lamport.course;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import lamport.jml.JmlComment;
import org.checkerframework.checker.nullness.qual.Nullable;

/** The JML in a Java source, as clauses whose layout and comment marks do not matter. */
final class JmlText {
  /** A literal, a comment inside JML, a word, or any other character but an at sign. */
  private static final Pattern TOKEN =
      Pattern.compile("\"(?:\\\\.|[^\"\\\\\\n])*+\"|'\\\\?.'|//.*|\\\\?[\\w$]+|[^\\s@]");

  private static final Pattern OF_A_CLASS =
      Pattern.compile(
          "(?:^| )(invariant|constraint|initially|axiom|represents|(?:ghost|model)(?= \\w))(?:_free|_redundantly)? ");

  /** Its tokens, each followed by a space, and the offset of the comment that it ends in. */
  record Clause(String text, int offset) {
    /** The keyword of a clause that speaks of the class, wherever it stands; else null. */
    @Nullable String classKeyword() {
      Matcher keyword = OF_A_CLASS.matcher(text);
      return keyword.find() ? keyword.group(1) : null;
    }
  }

  private final String source;
  private final List<JmlComment> comments;

  JmlText(String source) {
    this.source = source;
    comments = JmlComment.in(source);
  }

  /** Those in the comments that start between two offsets. */
  List<Clause> between(int from, int to) {
    List<Clause> clauses = new ArrayList<>();
    StringBuilder clause = new StringBuilder();
    int depth = 0;
    int offset = from;
    for (JmlComment comment : comments) {
      if (comment.start() < from || comment.start() >= to) {
        continue;
      }
      offset = comment.start();
      // What stands before the at sign counts, since it may keep a tool from reading the comment.
      Matcher tokens = TOKEN.matcher(source).region(offset + 2, comment.bodyEnd());
      for (String token : tokens.results().map(MatchResult::group).toList()) {
        clause.append(token.startsWith("//") ? "" : token + " ");
        depth += token.equals("(") ? 1 : token.equals(")") ? -1 : 0;
        if (token.equals(";") && depth <= 0) {
          clauses.add(new Clause(clause.toString(), offset));
          clause.setLength(0);
        }
      }
    }
    if (!clause.isEmpty()) {
      clauses.add(new Clause(clause.toString(), offset));
    }
    return clauses;
  }
}
