package lamport.prover.key;

import de.uka.ilkd.key.java.JavaTools;
import de.uka.ilkd.key.java.SourceElement;
import de.uka.ilkd.key.logic.Sequent;
import de.uka.ilkd.key.logic.SequentFormula;
import de.uka.ilkd.key.logic.Term;
import de.uka.ilkd.key.logic.TermBuilder;
import de.uka.ilkd.key.pp.LogicPrinter;
import de.uka.ilkd.key.proof.Goal;
import java.math.BigInteger;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import org.checkerframework.checker.nullness.qual.Nullable;

/**
 * Reads KeY's goals, which are sequents. A sequent is false in a state where all the formulas on
 * its left are true and all those on its right are false.
 */
final class Sequents {
  private static final int MOST_FACTS = 8;
  private static final int LONGEST_FACT = 70;

  /** Facts that are not worth showing: KeY's bookkeeping, and the bounds of every int or long. */
  private static final Pattern NOISE =
      Pattern.compile(
          "wellFormed|quotient_|\\.(message|cause) ==|\\b[fo]_\\d|4294967296|18446744073709551616|<created>|<inv>|exactInstance|measuredBy|\\bheap\\b|\\banon\\(|heapAfter\\w*$|::|<[a-z]\\w*>|^self == null$|\\\\\\[|\\\\<|^(\\S+) == null$|\\bexc(_\\d+)?\\b"
              + "|^\\S+ (<= \\w+\\.MAX_VALUE|>= \\w+\\.MIN_VALUE)$|\\.length >= 0$");

  /** Replacements that turn KeY's notation into Java's. They are applied in this order. */
  private static final List<List<String>> SPELLING =
      List.of(
          List.of("<<[^<>]*>>", ""),
          List.of("\\s+", " "),
          List.of(" = ", " == "),
          List.of(" == TRUE", ""),
          List.of(" & ", " && "),
          List.of(" \\| ", " || "),
          List.of(" -> ", " ==> "),
          List.of("\\bself\\.", ""),
          List.of("\\b_(?=\\w)", ""),
          List.of("\\+ (\\S+) \\* -1\\b", "- $1"));

  /**
   * A number within this distance of a limit such as {@code Integer.MAX_VALUE} is shown relative to
   * it.
   */
  private static final int NEAR = 16;

  private Sequents() {}

  /**
   * Describes an open goal, as in {@code open when x == Integer.MAX_VALUE}. The text is empty if no
   * fact is short enough to help.
   */
  static String describe(Goal goal, SourceNames names) {
    Set<String> facts = new LinkedHashSet<>();
    for (SequentFormula formula : goal.sequent().succedent()) {
      String fact = print(formula.formula(), goal);
      if (!NOISE.matcher(fact).find()) {
        facts.add(
            fact.matches("[^=&|!<>]+ == [^=&|!<>]+")
                ? fact.replace("==", "!=")
                : fact.contains(" ") ? "!(" + fact + ")" : "!" + fact);
      }
    }
    for (SequentFormula formula : goal.sequent().antecedent()) {
      String fact = print(formula.formula(), goal);
      if (fact.matches("(?!exc\\b|exc_)[\\w.\\[\\]]+ == null") || !NOISE.matcher(fact).find()) {
        facts.add(fact);
      }
    }
    List<String> shown =
        facts.stream()
            .flatMap(fact -> names.in(fact).stream())
            .distinct()
            .filter(fact -> fact.length() <= LONGEST_FACT)
            .limit(MOST_FACTS)
            .toList();
    return shown.isEmpty()
        ? ""
        : "open when " + String.join(", ", shown) + (shown.size() == MOST_FACTS ? ", ..." : "");
  }

  private static String print(Term formula, Goal goal) {
    String text =
        LogicPrinter.quickPrintTerm(formula, goal.proof().getServices(), true, false).strip();
    for (List<String> rule : SPELLING) {
      text = text.replaceAll(rule.get(0), rule.get(1));
    }
    return Pattern.compile("-?\\b\\d{10,19}\\b")
        .matcher(text)
        .replaceAll(found -> number(found.group()));
  }

  private static String number(String digits) {
    BigInteger value = new BigInteger(digits);
    Map<String, Long> limits =
        Map.of(
            "Integer.MAX_VALUE",
            (long) Integer.MAX_VALUE,
            "Integer.MIN_VALUE",
            (long) Integer.MIN_VALUE,
            "Long.MAX_VALUE",
            Long.MAX_VALUE,
            "Long.MIN_VALUE",
            Long.MIN_VALUE);
    for (Map.Entry<String, Long> limit : limits.entrySet()) {
      BigInteger gap = value.subtract(BigInteger.valueOf(limit.getValue()));
      if (gap.abs().compareTo(BigInteger.valueOf(NEAR)) <= 0) {
        return limit.getKey()
            + (gap.signum() == 0 ? "" : (gap.signum() < 0 ? " - " : " + ") + gap.abs());
      }
    }
    return digits;
  }

  /**
   * Whether a goal is about an {@code assignable} clause. Such a goal quantifies over all fields,
   * for which KeY introduces names like {@code f_0}.
   */
  static boolean isAboutFrame(Goal goal) {
    return Pattern.compile("\\bf_\\d+\\b|anon_heap_LOOP\\w*\\)? = ")
        .matcher(goal.sequent().toString())
        .find();
  }

  /** The first statement of the code that is left to execute, if any is. */
  static @Nullable SourceElement nextStatement(Sequent sequent) {
    for (SequentFormula formula : sequent.succedent()) {
      Term term = TermBuilder.goBelowUpdates(formula.formula());
      if (!term.javaBlock().isEmpty()) {
        return JavaTools.getActiveStatement(term.javaBlock());
      }
    }
    return null;
  }
}
