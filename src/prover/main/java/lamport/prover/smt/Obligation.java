package lamport.prover.smt;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;

/**
 * One question to Z3. It is proved if no state and step make the hypothesis true and the conclusion
 * false.
 *
 * @param purpose the part of the proof that it belongs to
 * @param claim the conjunct or theorem
 * @param takesStep whether it speaks of a step, and not of one state only
 */
record Obligation(
    String name,
    Purpose purpose,
    SExpression claim,
    String hypothesis,
    String conclusion,
    boolean takesStep) {
  enum Purpose {
    INITIATION,
    CONSECUTION,
    THEOREM
  }

  static final String START = "(and initial no-history)";

  /** Each conjunct at the start and after each action, and then each theorem. */
  static List<Obligation> allOf(Theory theory) {
    List<Obligation> all = new ArrayList<>();
    String invariant = invariantOf(theory);
    List<String> actions = theory.actions();
    for (SExpression conjunct : theory.claims(Theory.INVARIANT)) {
      String name = conjunct.name();
      all.add(
          new Obligation(
              "Start establishes " + name, Purpose.INITIATION, conjunct, START, name, false));
      for (String action : actions) {
        String step = "(and %s enabled (= action %s))".formatted(invariant, action);
        all.add(
            new Obligation(
                action + " keeps " + name,
                Purpose.CONSECUTION,
                conjunct,
                step,
                name + ".next",
                true));
      }
    }
    for (SExpression theorem : theory.claims(Theory.THEOREMS)) {
      SExpression body = theorem.part(4);
      if (!body.is("=>") || body.parts().size() != 3) {
        throw new IllegalArgumentException(theorem.name() + " must be (=> hypothesis conclusion)");
      }
      all.add(
          new Obligation(
              "Theorem " + theorem.name(),
              Purpose.THEOREM,
              theorem,
              "(and %s %s)".formatted(invariant, body.part(1)),
              body.part(2).toString(),
              body.part(1).parts().stream().anyMatch(part -> part.symbol().equals("enabled"))));
    }
    return all;
  }

  static String invariantOf(Theory theory) {
    List<SExpression> conjuncts = theory.claims(Theory.INVARIANT);
    return conjuncts.stream().map(SExpression::name).collect(Collectors.joining(" ", "(and ", ")"));
  }

  /** Returns the formula whose models are exactly the counterexamples. */
  String negation() {
    return "(and %s (not %s))".formatted(hypothesis, conclusion);
  }

  @Override
  public String toString() {
    return name;
  }
}
