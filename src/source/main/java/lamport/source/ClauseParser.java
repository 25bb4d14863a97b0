package lamport.source;

import java.util.ArrayList;
import java.util.List;
import lamport.source.Clause.ClauseKind;

/** Splits a group of adjacent JML comments into clauses. */
final class ClauseParser {
  private final JmlTokens tokens;
  private int start;

  ClauseParser(JmlTokens tokens) {
    this.tokens = tokens;
  }

  List<Clause> clauses() {
    List<Clause> clauses = new ArrayList<>();
    while (!tokens.atEnd()) {
      start = tokens.position;
      boolean isDoubtful = tokens.commentOf(start).form() == JmlComment.Form.DOUBTFUL;
      try {
        if (!tokens.accept(";")) {
          Clause clause = clause();
          clause.isDoubtful = isDoubtful;
          if (clause.kind == ClauseKind.MODEL && clause.text.matches(".*model [^=]*\\(.*")) {
            dropContract(clauses);
          }
          clauses.add(clause);
        }
      } catch (JmlError error) {
        if (!isDoubtful) {
          throw error;
        }
        clauses.add(restOfComment("it does not read as JML: " + error.summary));
      }
    }
    return clauses;
  }

  /**
   * Sets aside the contract before a model method, so that it is not applied to the next Java
   * method.
   */
  private static void dropContract(List<Clause> clauses) {
    for (int i = clauses.size() - 1; i >= 0 && clauses.get(i).kind.isOfContract(); i--) {
      Clause own = clauses.get(i);
      clauses.set(i, new Clause(ClauseKind.OTHER, own.source, own.offset, own.text));
      clauses.get(i).leaveUnchecked("it belongs to a model method");
    }
  }

  private Clause clause() {
    if (tokens.commentOf(start).form() == JmlComment.Form.IN_PROSE) {
      return restOfComment("it is inside another comment; JML starts with //@ or /*@");
    } else if (tokens.peek().matches("[+-]")) {
      return restOfComment("it is marked for a particular tool; JML starts with //@ or /*@");
    }
    List<String> modifiers = modifiers(startsDeclaration());
    String word = tokens.peek();
    ClauseKind kind = Keywords.kindOf(word);
    if (tokens.atEnd()) {
      return here(ClauseKind.NO_CLAIM);
    } else if (kind == null) {
      throw tokens.error("no clause starts with '" + word + "'");
    }
    tokens.next();
    if (kind == ClauseKind.GHOST) {
      modifiers.addAll(modifiers(true));
    }
    List<Term> terms = new ClauseTermsParser(tokens).of(kind, word);
    Clause clause = here(kind);
    clause.keyword = word.replaceFirst("_redundantly$", "");
    clause.modifiers = modifiers;
    clause.terms = terms;
    boolean standsAlone = kind.isModifier() || kind.isHeading() || kind == ClauseKind.ALSO;
    if (kind == ClauseKind.MODEL) {
      tokens.skipBalanced(); // A semicolon, or the body of a method.
    } else if (!standsAlone && kind != ClauseKind.REST && !word.equals("unreachable")) {
      tokens.expect(";");
    }
    return clause;
  }

  /** Whether the next modifiers belong to a ghost or model declaration, and not to a Java one. */
  private boolean startsDeclaration() {
    int ahead = 0;
    while (isModifier(tokens.peek(ahead), true)) {
      ahead++;
    }
    return tokens.peek(ahead).matches("ghost|model");
  }

  private List<String> modifiers(boolean includesJml) {
    List<String> words = new ArrayList<>();
    while (isModifier(tokens.peek(), includesJml)) {
      words.add(tokens.next());
    }
    return words;
  }

  private static boolean isModifier(String word, boolean includesJml) {
    ClauseKind kind = Keywords.kindOf(word);
    return Keywords.JAVA_MODIFIERS.contains(word)
        || (includesJml && kind != null && kind.isModifier());
  }

  private Clause restOfComment(String why) {
    tokens.position = start;
    while (!tokens.atEnd() && tokens.commentOf(tokens.position).equals(tokens.commentOf(start))) {
      tokens.next();
    }
    // It may be a precondition, on which the postconditions beside it depend.
    boolean mayBePrecondition =
        tokens.commentOf(start).form() != JmlComment.Form.IN_PROSE
            && tokens.textFrom(start).matches(".*\\b(requires|pre|also)\\b.*");
    Clause clause = here(mayBePrecondition ? ClauseKind.REST : ClauseKind.OTHER);
    clause.leaveUnchecked(why);
    return clause;
  }

  private Clause here(ClauseKind kind) {
    return new Clause(kind, tokens.source, tokens.offsetOf(start), tokens.textFrom(start));
  }
}
