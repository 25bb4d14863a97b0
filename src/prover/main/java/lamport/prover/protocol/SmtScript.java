package lamport.prover.protocol;

import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Collects SMT-LIB commands. Each term gets a name, so that shared terms are written once. */
final class SmtScript {
  static final String TRUE = "true";
  static final String FALSE = "false";

  private final StringBuilder text = new StringBuilder();
  private final Map<String, String> definitions = new HashMap<>();
  private int names;

  /** A new constant of the sort Int or Bool. */
  String declare(String sort) {
    return declare("", sort);
  }

  /** A new function of one Int. */
  String declareFunction(String sort) {
    return declare("Int", sort);
  }

  String define(String sort, String term) {
    return !term.startsWith("(")
        ? term
        : definitions.computeIfAbsent(
            term,
            key -> {
              text.append("(define-fun d")
                  .append(++names)
                  .append(" () ")
                  .append(sort)
                  .append(' ')
                  .append(key)
                  .append(")\n");
              return "d" + names;
            });
  }

  void assume(String formula) {
    text.append("(assert ").append(formula).append(")\n");
  }

  String text() {
    return text.toString();
  }

  static String number(long value) {
    return value < 0 ? "(- " + Long.toString(value).substring(1) + ")" : Long.toString(value);
  }

  static String apply(String operator, String... operands) {
    return "(" + operator + " " + String.join(" ", operands) + ")";
  }

  static String not(String formula) {
    return formula.equals(TRUE) ? FALSE : formula.equals(FALSE) ? TRUE : apply("not", formula);
  }

  static String and(String... formulas) {
    return all(List.of(formulas));
  }

  static String or(String... formulas) {
    return any(List.of(formulas));
  }

  static String all(List<String> formulas) {
    return join("and", TRUE, formulas);
  }

  static String any(List<String> formulas) {
    return join("or", FALSE, formulas);
  }

  static String implies(String premise, String conclusion) {
    return or(not(premise), conclusion);
  }

  static String oneIf(String formula) {
    return apply("ite", formula, "1", "0");
  }

  private static String join(String operator, String neutral, List<String> formulas) {
    List<String> rest = formulas.stream().filter(one -> !one.equals(neutral)).distinct().toList();
    if (rest.contains(not(neutral))) {
      return not(neutral);
    }
    return rest.isEmpty()
        ? neutral
        : rest.size() == 1 ? rest.get(0) : apply(operator, rest.toArray(String[]::new));
  }

  private String declare(String argument, String sort) {
    text.append("(declare-fun v")
        .append(++names)
        .append(" (")
        .append(argument)
        .append(") ")
        .append(sort)
        .append(")\n");
    return "v" + names;
  }
}
