package lamport.jml;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import lamport.jml.Term.Kind;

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
        Term index = parser.expression();
        tokens.expect("]");
        term = term(Kind.INDEX, "[]", List.of(term, index));
      } else if (tokens.accept("::")) {
        term = term(Kind.JAVA, "%s::" + tokens.name(), List.of(term));
      } else if (!tokens.accept(".")) {
        return term;
      } else if (tokens.peek().matches("class|this|super")) {
        tokens.next();
        term = Term.literal(tokens.textFrom(start));
      } else if (tokens.peek().equals("\\inv")) {
        tokens.next();
        term = term(Kind.INVARIANT_FOR, "", List.of(term));
      } else {
        String name = tokens.name();
        term = tokens.accept("(") ? call(term, name) : term(Kind.FIELD, name, List.of(term));
      }
    }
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
      return uncheckable("an informal description cannot be evaluated");
    } else if (tokens.accept("(")) {
      Term inner = parser.expression();
      tokens.expect(")");
      return inner;
    } else if (tokens.accept("new")) {
      return creation();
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
    return tokens.accept("(") ? call(Term.literal(""), token) : term(Kind.NAME, token, List.of());
  }

  private Term call(Term receiver, String method) {
    List<Term> parts = new ArrayList<>(List.of(receiver));
    parts.addAll(parser.listUpTo(")"));
    return term(Kind.CALL, method, parts);
  }

  private Term creation() {
    String head = "new " + TypeParser.type(tokens);
    List<Term> parts;
    String format;
    if (tokens.accept("[")) {
      parts = parser.listUpTo("]");
      format = "(" + head + "[%s])";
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
    return term(Kind.JAVA, format.replace("%s", holes), parts);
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
        parts.add(new Term(Kind.VARIABLE, token, List.of(), type));
      }
    }
    if (tokens.peek().equals("{")) {
      tokens.skipBalanced();
      return uncheckable("a lambda with a block is not evaluated; put it into a method");
    }
    parts.add(parser.expression());
    return term(Kind.LAMBDA, "->", parts);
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
      return term(Kind.RESULT, word, List.of());
    } else if (Keywords.QUANTIFIERS.contains(word) && !tokens.peek().equals("(")) {
      return quantifier(word);
    } else if (word.matches("\\\\(old|pre|fresh|invariant_for)")) {
      tokens.expect("(");
      List<Term> parts = parser.listUpTo(")");
      Kind kind =
          word.equals("\\fresh") ? Kind.FRESH : word.length() > 4 ? Kind.INVARIANT_FOR : Kind.OLD;
      return parts.size() == 1
          ? term(kind, word, parts)
          : uncheckable(word + " is evaluated only with one argument");
    }
    if (tokens.peek().equals("(")) {
      tokens.skipBalanced();
    }
    while (word.matches("\\\\(let|lbl.*|choose|bsum|inf.*)") && !tokens.peek().matches("\\)|")) {
      tokens.skipBalanced();
    }
    return uncheckable(word + " is not evaluated");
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
      parts.add(new Term(Kind.VARIABLE, name, over, type));
    } while (tokens.accept(","));
    tokens.expect(";");
    Term first = tokens.peek().equals(";") ? Term.TRUE : parser.expression();
    // Without brackets around it, a semicolon may as well end the clause.
    String after = tokens.peek(1);
    boolean endsClause =
        after.isEmpty()
            || (Keywords.startsClause(after) && !tokens.peek(2).matches("[.\\[]|[<>=!]=?"));
    boolean hasRange = (isInBrackets || !endsClause) && tokens.accept(";");
    parts.addAll(hasRange ? List.of(first, parser.expression()) : List.of(Term.TRUE, first));
    return isNullable
        ? uncheckable("a quantifier over null is not evaluated")
        : term(Kind.QUANTIFIER, word, parts);
  }

  private Term uncheckable(String reason) {
    return term(Kind.UNCHECKABLE, reason, List.of());
  }

  private Term term(Kind kind, String word, List<Term> parts) {
    return parser.term(start, kind, word, parts);
  }
}
