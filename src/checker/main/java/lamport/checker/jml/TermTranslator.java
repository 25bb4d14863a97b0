package lamport.checker.jml;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import lamport.source.Term;
import lamport.source.Term.TermKind;

/**
 * Translates a term into the most similar Java. This plain translation is compiled so that type
 * errors are reported in words close to what the user wrote. {@link CheckTranslator} adds what is
 * needed to check a clause at run time.
 */
class TermTranslator {
  /** The Java names of the variables of the quantifiers and lambdas around the present term. */
  final Map<String, String> bound = new HashMap<>();

  private int names;

  String java(Term term) {
    return switch (term.kind()) {
      case LITERAL -> term.word();
      case NAME -> bound.getOrDefault(term.word(), term.word());
      case RESULT -> "$result";
      case FIELD -> qualifier(term.part(0)) + "." + term.word();
      case CALL -> {
        String receiver = receiver(term.part(0));
        String arguments =
            term.parts().stream().skip(1).map(this::java).collect(Collectors.joining(", "));
        yield receiver + (receiver.isEmpty() ? "" : ".") + term.word() + "(" + arguments + ")";
      }
      case INDEX -> java(term.part(0)) + "[" + java(term.part(1)) + "]";
      case UNARY -> "(" + term.word() + java(term.part(0)) + ")";
      case BINARY -> binary(term);
      case CONDITIONAL -> format("(%s ? %s : %s)", term);
      case JAVA ->
          term.word().startsWith("%s::")
              ? qualifier(term.part(0)) + term.word().substring(2)
              : format(term.word(), term);
      case LAMBDA -> lambda(term);
      case OLD -> "(" + java(term.part(0)) + ")";
      case FRESH -> "$e.isFresh(" + java(term.part(0)) + ")";
      case INVARIANT_FOR -> "$e.meetsInvariants(" + java(term.part(0)) + ")";
      case QUANTIFIER -> quantifier(term);
      case RANGE -> throw new Uncheckable(term.text() + " has no value");
      case UNCHECKABLE, UNPARSED, INFORMAL, VARIABLE -> throw new Uncheckable(term.word());
    };
  }

  /** Translates the part before a dot, which may be a type or a package instead of a value. */
  String qualifier(Term term) {
    return java(term);
  }

  String receiver(Term term) {
    return java(term);
  }

  String binary(Term term) {
    return switch (term.word()) {
      case "==>" -> format("(%s ? (%s ? true : false) : true)", term);
      case "<==" -> format("(%s ? true : (%s ? false : true))", term);
      case "<==>" -> format("((%s ? 1 : 0) == (%s ? 1 : 0))", term);
      case "<=!=>" -> format("((%s ? 1 : 0) != (%s ? 1 : 0))", term);
      case "<:" -> throw new Uncheckable("<: is not evaluated");
      default -> "(" + java(term.part(0)) + " " + term.word() + " " + java(term.part(1)) + ")";
    };
  }

  String quantifier(Term term) {
    Map<String, String> outer = new HashMap<>(bound);
    StringBuilder code = new StringBuilder();
    for (Term variable : term.variables()) {
      if (!variable.parts().isEmpty()) {
        code.append(
            "for (%s %s : %s) {}".formatted(variable.text(), fresh(""), java(variable.last())));
      }
      String type = variable.text().equals("\\bigint") ? "long" : variable.text();
      code.append("%s %s = (%1$s) (Object) null;".formatted(type, bind(variable)));
    }
    code.append("if (" + java(term.range()) + ") {}");
    boolean hasTest = term.is(TermKind.QUANTIFIER, "\\forall", "\\exists", "\\num_of");
    code.append((hasTest ? "boolean " : "double ") + fresh("") + " = " + java(term.last()) + ";");
    unbind(outer);
    return block(code.toString(), isNumericQuantifier(term) ? (hasTest ? "0" : "0L") : "true");
  }

  static boolean isNumericQuantifier(Term term) {
    return term.kind() == TermKind.QUANTIFIER
        && !term.is(TermKind.QUANTIFIER, "\\forall", "\\exists");
  }

  /**
   * Turns statements into an expression, by means of a switch. Unlike a lambda, that may read local
   * variables that are not final.
   */
  static String block(String statements, String value) {
    return "(switch (0) { default -> {" + statements + " yield " + value + "; } })";
  }

  /**
   * Gives a bound variable a fresh name, because JML lets it hide a local variable and Java does
   * not.
   */
  final String bind(Term variable) {
    String name = fresh(variable.word());
    bound.put(variable.word(), name);
    return name;
  }

  final void unbind(Map<String, String> outer) {
    bound.clear();
    bound.putAll(outer);
  }

  final String fresh(String stem) {
    return stem + "$" + names++;
  }

  private String lambda(Term term) {
    Map<String, String> outer = new HashMap<>(bound);
    List<String> parameters = new ArrayList<>();
    for (Term variable : term.variables()) {
      parameters.add(variable.text() + " " + bind(variable));
    }
    String code = "(" + String.join(", ", parameters) + ") -> " + java(term.last());
    unbind(outer);
    return code;
  }

  private String format(String format, Term term) {
    return format.formatted(term.parts().stream().map(this::java).toArray());
  }
}
