package lamport.source;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Supplier;
import lamport.source.Clause.ClauseKind;
import lamport.source.Term.TermKind;

/** Parses what stands between a clause's keyword and its semicolon. See {@link Clause#terms}. */
final class ClauseTermsParser {
  private final JmlTokens tokens;
  private final TermParser parser;

  ClauseTermsParser(JmlTokens tokens) {
    this.tokens = tokens;
    parser = new TermParser(tokens);
  }

  List<Term> of(ClauseKind kind, String word) {
    return switch (kind) {
      case INVARIANT, CONSTRAINT, INITIALLY, ASSERT, LOOP_INVARIANT, REQUIRES, ENSURES, DIVERGES ->
          List.of(word.equals("unreachable") ? Term.literal("false") : predicate(kind));
      case DECREASES -> {
        List<Term> measures = list(parser::expression);
        yield measures.size() == 1
            ? measures
            : List.of(Term.uncheckable("a list of measures is not evaluated", measures));
      }
      case ASSIGNABLE -> list(parser::expression);
      case SIGNALS -> signals();
      case SIGNALS_ONLY ->
          tokens.accept("\\nothing")
              ? List.of()
              : list(() -> Term.literal(TypeParser.type(tokens)));
      case GHOST -> {
        String type = TypeParser.type(tokens);
        yield list(() -> variable(type));
      }
      case SET -> assignment();
      case MODEL -> declaredNames();
      case OTHER, OTHER_OF_CONTRACT -> {
        skipToSemicolon();
        yield List.of();
      }
      case REST -> {
        while (!tokens.atEnd()) {
          tokens.next();
        }
        yield List.of();
      }
      default -> List.of();
    };
  }

  private Term predicate(ClauseKind kind) {
    if (kind != ClauseKind.ASSERT
        && JmlTokens.isName(tokens.peek())
        && tokens.peek(1).equals(":")) {
      tokens.position += 2; // KeY lets a clause have a name.
    }
    Term predicate = parser.expression();
    if (kind == ClauseKind.ASSERT && tokens.accept(":")) {
      parser.expression();
    } else if (kind == ClauseKind.CONSTRAINT && tokens.accept("for")) {
      skipToSemicolon();
      return Term.uncheckable("a constraint for named methods is not checked", List.of());
    }
    return predicate;
  }

  private List<Term> list(Supplier<Term> item) {
    List<Term> items = new ArrayList<>();
    do {
      items.add(item.get());
    } while (tokens.accept(","));
    return items;
  }

  private List<Term> signals() {
    tokens.expect("(");
    String type = TypeParser.type(tokens);
    String name = tokens.peek().equals(")") ? "$exception" : tokens.name();
    tokens.expect(")");
    return List.of(
        new Term(TermKind.VARIABLE, name, List.of(), type),
        tokens.peek().equals(";") ? Term.TRUE : parser.expression());
  }

  private Term variable(String base) {
    String name = tokens.name();
    StringBuilder type = new StringBuilder(base);
    while (tokens.accept("[")) {
      tokens.expect("]");
      type.append("[]");
    }
    List<Term> value = List.of();
    if (tokens.accept("=")) {
      value =
          List.of(
              tokens.peek().equals("{")
                  ? new OperandParser(tokens, parser).creation(type.toString())
                  : parser.expression());
    }
    return new Term(TermKind.VARIABLE, name, value, type.toString());
  }

  /** Parses the body of a {@code set}. Returns the target and its new value, or just a call. */
  private List<Term> assignment() {
    int start = tokens.position;
    String step = tokens.peek().matches("\\+\\+|--") ? tokens.next() : "";
    Term target = new OperandParser(tokens, parser).operand();
    step = tokens.peek().matches("\\+\\+|--") ? tokens.next() : step;
    if (step.isEmpty() && target.kind() == TermKind.CALL) {
      return List.of(target);
    } else if (step.isEmpty() && !tokens.peek().matches("[-+*/%&|^]")) {
      tokens.expect("=");
      return List.of(target, parser.expression());
    }
    String operator = step.isEmpty() ? tokens.next() : step.substring(1);
    if (step.isEmpty()) {
      tokens.expect("=");
    }
    Term operand = step.isEmpty() ? parser.expression() : Term.literal("1");
    return List.of(target, parser.term(start, TermKind.BINARY, operator, List.of(target, operand)));
  }

  /** Skips a {@code model} declaration of fields or a method, and returns the declared names. */
  private List<Term> declaredNames() {
    List<Term> names = new ArrayList<>();
    while (!tokens.peek().matches("[;{]")) {
      if (JmlTokens.isName(tokens.peek()) && tokens.peek(1).matches("[=;,(]")) {
        names.add(new Term(TermKind.VARIABLE, tokens.peek(), List.of(), ""));
      }
      skipPartOfClause();
    }
    return names;
  }

  private void skipToSemicolon() {
    while (!tokens.peek().equals(";")) {
      skipPartOfClause();
    }
  }

  /**
   * Skips a token or a bracketed group. It fails at the keyword of another clause, so that a
   * missing semicolon cannot hide that clause.
   */
  private void skipPartOfClause() {
    if (tokens.peek().matches("requires|ensures|invariant|constraint|assert|also|")) {
      tokens.expect(";");
    }
    tokens.skipBalanced();
  }
}
