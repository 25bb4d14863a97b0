package lamport.source;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.checkerframework.checker.nullness.qual.Nullable;

/**
 * The position of a comment that holds JML.
 *
 * @param body where its text starts, after the opening marks
 * @param followsJml whether there is no Java between it and the previous JML comment
 */
public record JmlComment(int start, int body, int bodyEnd, Form form, boolean followsJml) {
  enum Form {
    CLEAR,
    /** It could be JML or ordinary prose, so a syntax error in it is not reported as an error. */
    DOUBTFUL,
    /** A line of Javadoc or of another comment, which no tool reads as JML. */
    IN_PROSE
  }

  private static final Pattern CLAUSE_IN_PROSE =
      Pattern.compile(
          "(?<=[\\s*]|^/)@ *(requires|ensures|invariant|constraint|assignable|signals|assert"
              + "|loop_invariant|decreases)\\b.*");

  /**
   * Distinguishes a clause from prose, by a word with a backslash, an operator or a final
   * semicolon.
   */
  private static final Pattern FORMULA =
      Pattern.compile("(?m)\\\\[a-z]|[=!<>]=|\\s[<>]\\s|\\w[<>]\\d|&&|\\|\\||;[\\s@]*($|//)");

  /**
   * The start of a JML comment. Formatters put blanks and stars before the at sign, and a key such
   * as "+KeY" addresses one particular tool.
   */
  private static final Pattern OPENING =
      Pattern.compile("(?<gap>[\\s*]*+|(?:[+-]\\w+)+)@++(?<blank>\\s*+)(?<word>[\\w.:]*)");

  /**
   * Words after an at sign that are not JML: annotations that are commented out, Javadoc tags, and
   * markers for other tools.
   */
  private static final Pattern NOT_JML =
      Pattern.compile(
          "[A-Z].*|.*[.:].*|param|returns?|author|version|since|see|throws|exception|deprecated"
              + "|todo|fixme|note|link|code|date|brief|file|inheritDoc|serial\\w*|api\\w+|impl[A-Z]\\w+");

  public static List<JmlComment> in(String text) {
    List<JmlComment> comments = new ArrayList<>();
    boolean followsJml = false;
    for (Comment comment : Comment.in(text)) {
      followsJml &= comment.followsComment();
      JmlComment jml = of(text, comment, followsJml);
      if (jml != null) {
        comments.add(jml);
        followsJml = true;
      }
    }
    return comments;
  }

  private static @Nullable JmlComment of(String text, Comment comment, boolean followsJml) {
    int start = comment.start();
    Matcher opening = OPENING.matcher(text).region(start + 2, comment.bodyEnd());
    if (!opening.lookingAt() || !isJml(text, start, opening)) {
      return inProse(text, comment, followsJml);
    }
    int body = opening.end("gap");
    boolean isLoose = body > start + 2;
    if (isLoose && "+-".indexOf(text.charAt(start + 2)) >= 0) {
      return new JmlComment(start, start + 2, comment.bodyEnd(), Form.DOUBTFUL, followsJml);
    } else if (!isLoose || (hasBlank(opening) && Keywords.startsClause(wordOf(opening)))) {
      return new JmlComment(start, body, comment.bodyEnd(), Form.CLEAR, followsJml);
    }
    String words = text.substring(body, comment.bodyEnd());
    boolean isMeantAsJml =
        FORMULA.matcher(words).find()
            || (followsJml && hasBlank(opening)) // It may be the next line of a clause.
            || Stream.of(words.split("[\\s@*]+")).skip(1).allMatch(Keywords::startsClause);
    return isMeantAsJml
        ? new JmlComment(start, body, comment.bodyEnd(), Form.DOUBTFUL, followsJml)
        : null;
  }

  private static @Nullable JmlComment inProse(String text, Comment comment, boolean followsJml) {
    int start = comment.start();
    if (!text.startsWith("/*", start) && !text.startsWith("///", start)) {
      return null;
    }
    Matcher line = CLAUSE_IN_PROSE.matcher(text).region(start + 2, comment.bodyEnd());
    while (line.find()) {
      if (FORMULA.matcher(line.group()).find()) {
        return new JmlComment(start, line.start(), line.end(), Form.IN_PROSE, followsJml);
      }
    }
    return null;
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
