package lamport.prover.protocol;

import java.util.Collection;
import java.util.List;
import lamport.prover.smt.Z3;
import lamport.prover.smt.Z3.Satisfiability;

/** The last word on a proof. It knows nothing of how the invariant was found. */
public final class ProofCheck {
  private ProofCheck() {}

  /** Whether the lemmas are true at the start and are kept by every step. */
  public static boolean isInductive(ProofSetting setting, Collection<Lemma> lemmas) {
    return StepQuery.induction(setting).stream()
        .allMatch(
            query ->
                isImpossible(
                    query,
                    lemmas,
                    SmtScript.not(
                        SmtScript.all(
                            lemmas.stream().map(lemma -> lemma.formula(query.after())).toList()))));
  }

  /** Whether the lemmas rule out every fault of these premises. */
  public static boolean implies(Collection<Lemma> lemmas, List<StepQuery> premises) {
    return premises.stream().allMatch(query -> isImpossible(query, lemmas, query.anyFault()));
  }

  private static boolean isImpossible(StepQuery query, Collection<Lemma> lemmas, String formula) {
    if (formula.equals(SmtScript.FALSE)) {
      return true;
    }
    try (Z3 z3 = new Z3(query.script())) {
      lemmas.forEach(lemma -> z3.run("(assert " + lemma.formula(query.before()) + ")"));
      return z3.check(formula) == Satisfiability.UNSAT;
    }
  }
}
