package lamport.checker.jml;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import lamport.checker.jml.QuantifierRange.Membership;
import lamport.checker.jml.QuantifierRange.RangeLimit;
import lamport.source.Keywords;
import lamport.source.Term;
import lamport.source.TypeParser;

/** Turns one quantifier into nested loops. A numeric one gives an exact number. */
final class QuantifierLoops {
  private static final Set<String> INTEGERS =
      Keywords.words("int long short byte char Integer Long Short Byte Character \\bigint");

  private final CheckTranslator translator;
  private final Term quantifier;
  private final QuantifierRange range;
  private final List<Term> variables;
  private final Set<String> open = new HashSet<>();
  private final Set<Integer> testedConjuncts = new HashSet<>();
  private final StringBuilder loops = new StringBuilder();
  private int depth;

  QuantifierLoops(CheckTranslator translator, Term quantifier) {
    this.translator = translator;
    this.quantifier = quantifier;
    range = new QuantifierRange(quantifier);
    variables = quantifier.variables();
  }

  String java() {
    Map<String, String> outer = new HashMap<>(translator.bound);
    Set<Integer> outerLabels = new HashSet<>(translator.boundLabels);
    variables.forEach(variable -> open.add(variable.word()));
    List<Term> left = new ArrayList<>(variables);
    while (!left.isEmpty()) {
      openALoop(left);
    }
    String noting = "";
    for (Term variable : variables) {
      Term name = Term.name(variable.word());
      noting += "Object " + translator.fresh("") + " = " + translator.java(name) + ";";
    }
    int innermost = loops.length();
    testConjunctsBefore(range.conjuncts.size());
    String result = translator.fresh("");
    loops.append(step(result)).append("}".repeat(depth));
    String forget =
        translator.boundLabels.stream()
            .filter(label -> !outerLabels.contains(label))
            .map(String::valueOf)
            .collect(Collectors.joining(", ", "$e.forget(", ");"));
    loops.insert(innermost, forget + noting);
    translator.unbind(outer);
    return TermTranslator.block("var " + result + " = " + start() + ";" + loops + forget, result);
  }

  private String start() {
    return switch (quantifier.word()) {
      case "\\forall" -> "true";
      case "\\exists" -> "false";
      case "\\product" -> "$e.number(1)";
      case "\\max" -> "$e.number(java.lang.Long.MIN_VALUE)";
      case "\\min" -> "$e.number(java.lang.Long.MAX_VALUE)";
      default -> "$e.number(0)";
    };
  }

  /**
   * Returns the body of the innermost loop. It exits at the first counterexample or witness, so
   * that this value is the one that the report shows.
   */
  private String step(String result) {
    return switch (quantifier.word()) {
      case "\\forall" -> "if (!" + translator.java(range.body) + ") yield false;";
      case "\\exists" -> "if (true) yield true;";
      case "\\num_of" -> "%s = %1$s.apply('+', $e.number(1));".formatted(result);
      case "\\sum" -> "%s = %1$s.apply('+', %s);".formatted(result, translator.exact(range.body));
      case "\\product" ->
          "%s = %1$s.apply('*', %s);".formatted(result, translator.exact(range.body));
      default ->
          "%s = %1$s.%s(%s);"
              .formatted(result, quantifier.word().substring(1), translator.exact(range.body));
    };
  }

  private void openALoop(List<Term> left) {
    for (int i = 0; i < left.size(); i++) {
      if (openLoop(left.get(i))) {
        open.remove(left.remove(i).word());
        return;
      }
    }
    String name = left.get(0).word();
    String limits = INTEGERS.contains(left.get(0).text()) ? "0 <= %1$s && %1$s < n or " : "";
    String advice =
        "%1$s has no finite range; give it one such as " + limits + "list.contains(%1$s)";
    throw new Uncheckable(advice.replace("%1$s", name));
  }

  private boolean openLoop(Term variable) {
    String type = variable.text().equals("\\bigint") ? "long" : variable.text();
    Membership member = range.membership(variable.word(), open);
    RangeLimit lower = range.limit(variable.word(), false, open);
    RangeLimit upper = range.limit(variable.word(), true, open);
    if (!variable.parts().isEmpty()) {
      return !variable.last().mentions(open)
          && each(type, variable, translator.java(variable.last()));
    } else if (member != null) {
      overMembers(type, variable, member);
    } else if (INTEGERS.contains(variable.text()) && lower != null && upper != null) {
      overIntegers(type, variable, lower, upper);
    } else if (type.equals("boolean")) {
      each(type, variable, "new boolean[] {false, true}");
    } else if (translator.facts.enums.contains(type.replaceFirst(".*\\.", ""))) {
      each(type, variable, type + ".values()");
    } else {
      return false;
    }
    return true;
  }

  private boolean each(String type, Term variable, String values) {
    enter("for (" + type + " " + translator.bind(variable) + " : " + values + ")");
    return true;
  }

  private void overMembers(String type, Term variable, Membership member) {
    testConjunctsBefore(member.index());
    testedConjuncts.add(member.index());
    String members = "$e.members(" + translator.java(member.collection()) + ")";
    if (TypeParser.PRIMITIVES.contains(type) || INTEGERS.contains(type) || type.length() == 1) {
      each(type, variable, members);
      return;
    }
    String any = translator.fresh("");
    enter("for (Object " + any + " : " + members + ")");
    enter("if (" + any + " instanceof " + type.replaceAll("<.*>", "") + ")");
    loops.append("%s %s = (%1$s) %s;".formatted(type, translator.bind(variable), any));
  }

  private void overIntegers(String type, Term variable, RangeLimit lower, RangeLimit upper) {
    testConjunctsBefore(Math.max(lower.index(), upper.index()));
    String next = translator.fresh("");
    enter(
        "for (long %s = %s.toLong()%s, %s = %s.toLong(); %1$s %s %4$s; %1$s++)"
            .formatted(
                next,
                translator.exact(lower.term()),
                lower.isStrict() ? " + 1" : "",
                translator.fresh(""),
                translator.exact(upper.term()),
                upper.isStrict() ? "<" : "<="));
    String primitive =
        switch (type) {
          case "Integer" -> "int";
          case "Character" -> "char";
          default -> type.toLowerCase(Locale.ROOT);
        };
    enter("if ((" + primitive + ") " + next + " == " + next + ")");
    loops.append("%s %s = (%s) %s;".formatted(type, translator.bind(variable), primitive, next));
  }

  /**
   * Tests the earlier conjuncts of the range first. One such as {@code a != null} may be what makes
   * a later limit safe to evaluate.
   */
  private void testConjunctsBefore(int end) {
    for (int i = 0; i < end; i++) {
      Term conjunct = range.conjuncts.get(i);
      if (!conjunct.mentions(open) && testedConjuncts.add(i)) {
        enter("if (" + translator.java(conjunct) + ")");
      }
    }
  }

  private void enter(String header) {
    loops.append(header).append(" {");
    depth++;
  }
}
