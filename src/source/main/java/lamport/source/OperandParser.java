package lamport.source;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import lamport.source.Term.TermKind;

/** Parses what stands between operators: names, calls, lambdas, quantifiers, JML's own terms. */
final class OperandParser {
  private final JmlTokens tokens;
  private final TermParser parser;
  private final int start;

  OperandParser(JmlTokens tokens, TermParser parser) {
    this.tokens = tokens;
    this.parser = parser;
    start = tokens.position;
  }

  Term operand() {
    Term term = primary();
    while (true) {
      if (tokens.accept("[")) {
        term = element(term);
      } else if (tokens.accept("::")) {
        term = term(TermKind.JAVA, "%s::" + tokens.name(), List.of(term));
      } else if (!tokens.accept(".")) {
        return term;
      } else if (tokens.accept("*")) {
        term = term(TermKind.RANGE, ".*", List.of(term));
      } else if (tokens.peek().matches("class|this|super")) {
        tokens.next();
        term = Term.literal(tokens.textFrom(start));
      } else if (tokens.peek().equals("\\inv")) {
        tokens.next();
        term = term(TermKind.INVARIANT_FOR, "", List.of(term));
      } else {
        String name = tokens.name();
        term = tokens.accept("(") ? call(term, name) : term(TermKind.FIELD, name, List.of(term));
      }
    }
  }

  private Term element(Term array) {
    List<Term> parts = new ArrayList<>(List.of(array));
    if (!tokens.accept("*")) {
      parts.add(parser.expression());
      if (tokens.accept("..")) {
        parts.add(parser.expression());
      }
    }
    tokens.expect("]");
    return term(parts.size() == 2 ? TermKind.INDEX : TermKind.RANGE, "[]", parts);
  }

  private Term primary() {
    if (isLambda()) {
      return lambda();
    }
    String token = tokens.peek();
    if (token.startsWith("\\")) {
      return jmlTerm();
    } else if (token.startsWith("(*")) {
      tokens.next();
      return term(
          TermKind.INFORMAL,
          "an informal description has no value; write a formula, or a plain comment",
          List.of());
    } else if (tokens.accept("(")) {
      Term inner = parser.expression();
      tokens.expect(")");
      return inner;
    } else if (tokens.accept("new")) {
      return creation(TypeParser.type(tokens));
    } else if (tokens.accept("switch")) {
      tokens.skipBalanced();
      tokens.skipBalanced();
      return uncheckable("a switch is not evaluated; put it into a method");
    } else if (token.matches("[\"'\\d].*|\\.\\d.*|true|false|null|this|super")) {
      return Term.literal(tokens.next());
    } else if (!JmlTokens.isName(token)) {
      throw tokens.error("an expression expected" + (token.isEmpty() ? "" : " at '" + token + "'"));
    } else if (tokens.peek(1).equals("[") && tokens.peek(2).equals("]")) {
      return Term.literal(TypeParser.type(tokens));
    }
    tokens.next();
    return tokens.accept("(")
        ? call(Term.literal(""), token)
        : term(TermKind.NAME, token, List.of());
  }

  private Term call(Term receiver, String method) {
    List<Term> parts = new ArrayList<>(List.of(receiver));
    parts.addAll(parser.listUpTo(")"));
    return term(TermKind.CALL, method, parts);
  }

  /** Parses the rest of a {@code new} expression, after its type. */
  Term creation(String type) {
    String head = "new " + type;
    List<Term> parts;
    String format;
    if (tokens.accept("[")) {
      parts = parser.listUpTo("]");
      String sized = "[%s]";
      StringBuilder dimensions = new StringBuilder(sized);
      while (tokens.accept("[")) {
        dimensions.append(parts.addAll(parser.listUpTo("]")) ? sized : "[]");
      }
      return term(TermKind.JAVA, "(" + head + dimensions + ")", parts);
    } else if (tokens.accept("{")) {
      parts = parser.listUpTo("}");
      format = "(" + head + "{%s})";
    } else {
      tokens.expect("(");
      parts = parser.listUpTo(")");
      format = head + "(%s)";
    }
    if (tokens.peek().equals("{")) {
      tokens.skipBalanced();
      return uncheckable("a class or a set comprehension in a clause is not evaluated");
    }
    String holes = String.join(", ", Collections.nCopies(parts.size(), "%s"));
    return term(TermKind.JAVA, format.replace("%s", holes), parts);
  }

  private boolean isLambda() {
    int ahead = 1;
    if (tokens.peek().equals("(")) {
      while (JmlTokens.isName(tokens.peek(ahead)) || tokens.peek(ahead).equals(",")) {
        ahead++;
      }
      ahead++;
    }
    return tokens.peek(ahead).equals("->");
  }

  private Term lambda() {
    List<Term> parts = new ArrayList<>();
    String type = "";
    while (!tokens.accept("->")) {
      String token = tokens.next();
      if (JmlTokens.isName(token) && JmlTokens.isName(tokens.peek())) {
        type = token;
      } else if (JmlTokens.isName(token)) {
        parts.add(new Term(TermKind.VARIABLE, token, List.of(), type));
      }
    }
    if (tokens.peek().equals("{")) {
      tokens.skipBalanced();
      return uncheckable("a lambda with a block is not evaluated; put it into a method");
    }
    parts.add(parser.expression());
    return term(TermKind.LAMBDA, "->", parts);
  }

  private Term jmlTerm() {
    String word = tokens.peek();
    boolean isKnown = word.matches("\\\\(result|old|pre|fresh|invariant_for|(seq|dl|set|map)_.*)");
    if (!isKnown
        && !Keywords.QUANTIFIERS.contains(word)
        && !Keywords.UNCHECKED_TERMS.contains(word)) {
      throw tokens.error("JML has no " + (word.length() > 1 ? word : word + tokens.peek(1)));
    }
    tokens.next();
    if (word.equals("\\result")) {
      return term(TermKind.RESULT, word, List.of());
    } else if (Keywords.QUANTIFIERS.contains(word) && !tokens.peek().equals("(")) {
      return quantifier(word);
    } else if (word.matches("\\\\(old|pre|fresh|invariant_for)")) {
      tokens.expect("(");
      List<Term> parts = parser.listUpTo(")");
      TermKind kind =
          word.equals("\\fresh")
              ? TermKind.FRESH
              : word.length() > 4 ? TermKind.INVARIANT_FOR : TermKind.OLD;
      return parts.size() == 1
          ? term(kind, word, parts)
          : uncheckable(word + " is evaluated only with one argument");
    }
    return term(TermKind.UNCHECKABLE, word + " is not evaluated", argumentsOf(word));
  }

  /**
   * Parses the arguments of a keyword that only a prover can interpret. If they are not a list of
   * expressions, they are skipped.
   */
  private List<Term> argumentsOf(String word) {
    int opening = tokens.position;
    boolean binds = word.matches("\\\\(let|lbl.*|choose|bsum|inf.*|seq_def)");
    if (!binds && !tokens.peek().equals("(")) {
      return List.of();
    }
    try {
      if (!binds && tokens.accept("(")) {
        return parser.listUpTo(")");
      }
    } catch (JmlError noExpressions) {
      tokens.position = opening;
    }
    do {
      tokens.skipBalanced();
    } while (binds && !tokens.peek().matches("\\)|"));
    return List.of(term(TermKind.UNPARSED, word + " is not evaluated", List.of()));
  }

  private Term quantifier(String word) {
    boolean isInBrackets = tokens.peek(-2).equals("(");
    List<Term> parts = new ArrayList<>();
    while (tokens.peek().matches("non_null|final")) {
      tokens.next();
    }
    boolean isNullable = tokens.accept("nullable");
    String type = TypeParser.type(tokens);
    do {
      if (!parts.isEmpty() && !tokens.peek(1).matches("[,;:]")) {
        type = TypeParser.type(tokens);
      }
      String name = tokens.name();
      List<Term> over = tokens.accept(":") ? List.of(parser.expression()) : List.of();
      parts.add(new Term(TermKind.VARIABLE, name, over, type));
    } while (tokens.accept(","));
    tokens.expect(";");
    Term first = tokens.peek().equals(";") ? Term.TRUE : parser.expression();
    // If the quantifier is not in brackets, this semicolon may end the clause instead of the range.
    String after = tokens.peek(1);
    boolean endsClause =
        after.isEmpty()
            || (Keywords.startsClause(after) && !tokens.peek(2).matches("[.\\[]|[<>=!]=?"));
    boolean hasRange = (isInBrackets || !endsClause) && tokens.accept(";");
    parts.addAll(hasRange ? List.of(first, parser.expression()) : List.of(Term.TRUE, first));
    Term quantifier = term(TermKind.QUANTIFIER, word, parts);
    return isNullable
        ? term(TermKind.UNCHECKABLE, "a quantifier over null is not evaluated", List.of(quantifier))
        : quantifier;
  }

  private Term uncheckable(String reason) {
    return term(TermKind.UNPARSED, reason, List.of());
  }

  private Term term(TermKind kind, String word, List<Term> parts) {
    return parser.term(start, kind, word, parts);
  }
}
