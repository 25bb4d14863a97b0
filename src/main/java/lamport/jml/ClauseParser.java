package lamport.jml;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import lamport.jml.Clause.Kind;

/** Splits JML comments that follow each other into clauses. */
final class ClauseParser {
  private final JmlTokens tokens;
  private final Set<String> declaredNames;
  private int start;

  /** The names of ghost and model declarations are added to the set. */
  ClauseParser(JmlTokens tokens, Set<String> declaredNames) {
    this.tokens = tokens;
    this.declaredNames = declaredNames;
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
          if (clause.kind == Kind.DECLARATION && clause.text.matches(".*model [^=]*\\(.*")) {
            dropContract(clauses);
          }
          clauses.add(clause);
        }
      } catch (JmlError error) {
        if (!isDoubtful) {
          throw error;
        }
        clauses.add(restOfComment("it does not read as JML: " + error.reason.split("\n", -1)[0]));
      }
    }
    return clauses;
  }

  /** What stands before a model method is about that, and not about the next Java method. */
  private static void dropContract(List<Clause> clauses) {
    for (int i = clauses.size() - 1; i >= 0 && clauses.get(i).kind.isOfMethod(); i--) {
      Clause own = clauses.get(i);
      clauses.set(i, new Clause(Kind.DECLARATION, own.source, own.offset, own.text));
      clauses.get(i).leaveUnchecked("it belongs to a model method");
    }
  }

  private Clause clause() {
    if (tokens.commentOf(start).form() == JmlComment.Form.IN_PROSE) {
      return restOfComment("it is inside another comment; JML starts with //@ or /*@");
    } else if (tokens.peek().matches("[+-]")) {
      return restOfComment("it is marked for a particular tool");
    }
    boolean isStatic = false;
    while (Keywords.JAVA_MODIFIERS.contains(tokens.peek())) {
      isStatic |= tokens.next().equals("static");
    }
    String word = tokens.peek();
    Kind kind = Keywords.kindOf(word);
    if (tokens.atEnd()) {
      return here(Kind.NO_CLAIM);
    } else if (kind == null) {
      throw tokens.error("no clause starts with '" + word + "'");
    }
    tokens.next();
    if (kind.hasPredicate()) {
      Clause clause = predicate(kind, word);
      clause.isStatic = isStatic;
      return clause;
    }
    return switch (kind) {
      case DECLARATION -> declaration();
      case UNCHECKED, UNCHECKED_OTHER -> {
        skipToSemicolon();
        Clause clause = unchecked(kind, word + " clauses are not checked");
        tokens.expect(";");
        yield clause;
      }
      case UNCHECKED_MODIFIER ->
          unchecked(
              kind,
              word.startsWith("non_null")
                  ? "this modifier is not checked; write != null in a clause"
                  : "this modifier is not checked");
      case UNCHECKED_REST -> {
        while (!tokens.atEnd()) {
          tokens.next();
        }
        yield unchecked(kind, word + " and what follows it are not checked");
      }
      default -> here(kind);
    };
  }

  private Clause predicate(Kind kind, String word) {
    if (kind != Kind.ASSERT && JmlTokens.isName(tokens.peek()) && tokens.peek(1).equals(":")) {
      tokens.position += 2; // KeY lets a clause have a name.
    }
    TermParser parser = new TermParser(tokens);
    Term predicate = word.equals("unreachable") ? Term.literal("false") : parser.expression();
    if (kind == Kind.ASSERT && tokens.accept(":")) {
      parser.expression();
    } else if (kind == Kind.CONSTRAINT && tokens.accept("for")) {
      skipToSemicolon();
      String why = "a constraint for named methods is not checked";
      predicate = new Term(Term.Kind.UNCHECKABLE, why, List.of(), "");
    }
    Clause clause = here(kind);
    clause.predicate = predicate;
    if (!word.equals("unreachable")) {
      tokens.expect(";");
    }
    return clause;
  }

  /** A field, a variable, or a method with or without a body. */
  private Clause declaration() {
    boolean isInitializer = false;
    while (!tokens.peek().equals(";") && (isInitializer || !tokens.peek().equals("{"))) {
      if (!isInitializer && JmlTokens.isName(tokens.peek()) && tokens.peek(1).matches("[=;,(]")) {
        declaredNames.add(tokens.peek());
      }
      isInitializer = tokens.peek().equals("=") || (isInitializer && !tokens.peek().equals(","));
      skipPartOfClause();
    }
    Clause clause = unchecked(Kind.DECLARATION, "what is declared only in JML is not evaluated");
    tokens.skipBalanced();
    return clause;
  }

  private void skipToSemicolon() {
    while (!tokens.peek().equals(";")) {
      skipPartOfClause();
    }
  }

  /** A missing semicolon must not hide the next clause. */
  private void skipPartOfClause() {
    if (tokens.peek().matches("requires|ensures|invariant|constraint|assert|also|")) {
      tokens.expect(";");
    }
    tokens.skipBalanced();
  }

  private Clause restOfComment(String why) {
    tokens.position = start;
    while (!tokens.atEnd() && tokens.commentOf(tokens.position).equals(tokens.commentOf(start))) {
      tokens.next();
    }
    // It may be a precondition, on which the postconditions beside it depend.
    boolean mayBePrecondition =
        tokens.commentOf(start).form() != JmlComment.Form.IN_PROSE
            && tokens.textFrom(start).matches(".*\\b(requires|also)\\b.*");
    return unchecked(mayBePrecondition ? Kind.UNCHECKED_REST : Kind.UNCHECKED_OTHER, why);
  }

  private Clause unchecked(Kind kind, String why) {
    Clause clause = here(kind);
    clause.leaveUnchecked(why);
    return clause;
  }

  private Clause here(Kind kind) {
    return new Clause(kind, tokens.source, tokens.offsetOf(start), tokens.textFrom(start));
  }
}
