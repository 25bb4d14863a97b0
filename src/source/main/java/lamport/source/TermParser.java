package lamport.source;

import java.util.ArrayList;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import lamport.source.Term.TermKind;

/** Parses the operators of JML's expressions, which javac cannot, by precedence climbing. */
final class TermParser {
  /** The binary operators, from the lowest precedence to the highest. */
  private static final List<Set<String>> LEVELS =
      Stream.of(
              "<==> <=!=>",
              "==> <==",
              "||",
              "&&",
              "|",
              "^",
              "&",
              "== !=",
              "< <= > >= <: instanceof",
              "<< >> >>>",
              "+ -",
              "* / %")
          .map(Keywords::words)
          .toList();

  private final JmlTokens tokens;

  TermParser(JmlTokens tokens) {
    this.tokens = tokens;
  }

  Term expression() {
    int start = tokens.position;
    Term test = binary(0);
    if (tokens.peek().matches("=|\\+\\+|--")) {
      throw tokens.error("'" + tokens.peek() + "' would change a variable; to compare, write ==");
    } else if (!tokens.accept("?")) {
      return test;
    }
    Term ifTrue = expression();
    tokens.expect(":");
    return term(start, TermKind.CONDITIONAL, "?", List.of(test, ifTrue, expression()));
  }

  private Term binary(int level) {
    if (level == LEVELS.size()) {
      return unary();
    }
    int start = tokens.position;
    Term left = binary(level + 1);
    Term previous = Term.TRUE;
    for (String operator = operator();
        LEVELS.get(level).contains(operator);
        operator = operator()) {
      tokens.position += operator.startsWith(">>") ? operator.length() : 1;
      if (operator.equals("instanceof")) {
        String type = TypeParser.type(tokens);
        boolean binds = JmlTokens.isName(tokens.peek()) && !Keywords.startsClause(tokens.peek());
        String pattern = "(%s instanceof " + type + (binds ? " " + tokens.next() : "") + ")";
        left = term(start, TermKind.JAVA, pattern, List.of(left));
        continue;
      }
      Term right = binary(operator.equals("==>") ? level : level + 1);
      boolean chains = isOrder(operator) && isOrder(previous.word());
      previous =
          term(start, TermKind.BINARY, operator, List.of(chains ? previous.last() : left, right));
      left = chains ? term(start, TermKind.BINARY, "&&", List.of(left, previous)) : previous;
    }
    return left;
  }

  private static boolean isOrder(String operator) {
    return operator.matches("[<>]=?");
  }

  private String operator() {
    String operator = tokens.peek();
    for (int i = 1; i < 3 && operator.equals(">".repeat(i)) && tokens.peek(i).equals(">"); i++) {
      operator += ">";
    }
    return operator;
  }

  private Term unary() {
    int start = tokens.position;
    if (tokens.peek().equals("-") && tokens.peek(1).matches("\\d.*")) {
      // The sign stays with the number, because 2147483648 is a valid int literal only after a
      // minus.
      return Term.literal("(" + tokens.next() + tokens.next() + ")");
    } else if (tokens.peek().matches("[-+!~]")) {
      String operator = tokens.next();
      return term(start, TermKind.UNARY, operator, List.of(unary()));
    } else if (tokens.accept("(") && TypeParser.skipType(tokens)) {
      String type = tokens.textFrom(start + 1);
      if (tokens.accept(")") && startsOperandOfCast(type)) {
        Term operand = unary();
        return type.startsWith("\\")
            ? term(start, TermKind.UNCHECKABLE, type + " is not evaluated", List.of(operand))
            : term(start, TermKind.JAVA, "((" + type + ") %s)", List.of(operand));
      }
    }
    tokens.position = start;
    return new OperandParser(tokens, this).operand();
  }

  private boolean startsOperandOfCast(String type) {
    String next = tokens.peek();
    return TypeParser.PRIMITIVES.contains(type)
        || (JmlTokens.isName(next) && !next.equals("instanceof") && Keywords.kindOf(next) == null)
        || next.matches("[(!~]|[\\\\\"'\\d].*");
  }

  /**
   * Parses a comma-separated list and its closing bracket. The opening one has already been read.
   */
  List<Term> listUpTo(String closing) {
    List<Term> terms = new ArrayList<>();
    if (!tokens.accept(closing)) {
      do {
        terms.add(expression());
      } while (tokens.accept(","));
      tokens.expect(closing);
    }
    return terms;
  }

  /** Makes a term whose text is the tokens from {@code start} up to the current position. */
  Term term(int start, TermKind kind, String word, List<Term> parts) {
    return new Term(kind, word, parts, tokens.textFrom(start));
  }
}
