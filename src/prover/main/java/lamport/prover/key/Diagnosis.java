package lamport.prover.key;

import de.uka.ilkd.key.logic.op.IProgramMethod;
import de.uka.ilkd.key.speclang.Contract;
import de.uka.ilkd.key.speclang.FunctionalOperationContract;
import de.uka.ilkd.key.speclang.jml.JMLInfoExtractor;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import lamport.prover.Deadline;
import lamport.prover.Place;
import lamport.prover.key.KeyProver.Calls;
import lamport.prover.key.KeyProver.ProofOutcome;
import lamport.prover.key.PostconditionObligation.Also;
import lamport.source.Clause;
import lamport.source.Clause.ClauseKind;
import lamport.source.SpecCase;

/** Explains why a claim was not proved, by asking KeY to prove each of its parts separately. */
final class Diagnosis {
  private static final String NOTHING = "ensures true;";

  private final KeyProver prover;
  private final Claim claim;
  private final Calls calls;
  private final Deadline deadline;

  /** A line for each open part, and below it an indented one with the open case. */
  final List<String> reasons = new ArrayList<>();

  /**
   * If the method was still proved to keep the class invariant, the contracts that this proof used.
   */
  Optional<List<Contract>> keepsInvariantBy = Optional.empty();

  private Diagnosis(KeyProver prover, Claim claim, Calls calls, Deadline deadline) {
    this.calls = calls;
    this.prover = prover;
    this.claim = claim;
    this.deadline = deadline;
  }

  static Diagnosis of(
      KeyProver prover, Claim claim, OpenGoal whole, Calls calls, Deadline deadline) {
    Diagnosis diagnosis = new Diagnosis(prover, claim, calls, deadline);
    if (!(claim.contract() instanceof FunctionalOperationContract contract)) {
      diagnosis.add("accessible: it may depend on more than the accessible clause lists", whole);
    } else if (!deadline.hasPassed()) {
      diagnosis.examine(contract.getTarget());
    }
    if (diagnosis.reasons.isEmpty() && deadline.hasPassed()) {
      diagnosis.reasons.add(OpenGoal.OUT_OF_TIME);
    } else if (diagnosis.reasons.isEmpty()) {
      diagnosis.add(
          whole.isAtLimit()
              ? "each part is proved alone, but not all together; split the case with also"
              : "postcondition: the result may be null, which JML forbids unless it is marked nullable",
          whole);
    }
    return diagnosis;
  }

  /** Whether the same code and precondition would also prove that the method never returns. */
  static boolean isVacuous(KeyProver prover, Claim claim, Calls calls, int steps) {
    boolean promisesReturn =
        claim.written().map(each -> !each.text().all(ClauseKind.ENSURES).isEmpty()).orElse(false);
    String absurd = promisesReturn ? "ensures false;" : "ensures false; signals (Throwable) false;";
    // If the assumptions are contradictory, proving false takes about as many steps as the first
    // proof did.
    return claim.contract() instanceof FunctionalOperationContract
        && prover.prove(claim, absurd, Also.TERMINATION, calls, steps + 500).closed();
  }

  private void examine(IProgramMethod method) {
    Optional<OpenGoal> inCode = ask(NOTHING, Also.NOTHING).open();
    if (inCode.isPresent()) {
      // Every other part would stop at the same place.
      add(
          inCode
              .get()
              .inCode()
              .orElse(
                  "KeY did not get through the code; move a part into a method with a contract"),
          inCode.get());
      return;
    }
    if (!claim.mayDiverge()) {
      part(
          NOTHING,
          Also.TERMINATION,
          "termination: a loop needs a decreases, and a recursion a measured_by, that falls each time and stays at 0 or above");
    }
    claim.written().ifPresent(this::clauses);
    if (!method.isStatic() && (claim.isImplicit() || !JMLInfoExtractor.isHelper(method))) {
      ProofOutcome outcome =
          part(
              SyntheticContracts.keepsInvariant(method),
              Also.NOTHING,
              "invariant: it may leave the class invariant false, or a field null that is not nullable");
      keepsInvariantBy = outcome.closed() ? Optional.of(outcome.used()) : Optional.empty();
    }
    part(
        NOTHING,
        Also.FRAME,
        "assignable: it may change more than assignable or pure allows; each loop and callee needs an assignable too");
  }

  private void clauses(Claim.Written written) {
    SpecCase text = written.text();
    String behavior = written.source().behaviorOf(text);
    if (behavior.equals("exceptional_behavior")) {
      part("ensures false;", Also.NOTHING, "exception: it may return, and not throw");
    } else if (behavior.equals("normal_behavior") || text.isPlain()) {
      String declared = String.join(", ", written.source().exceptions());
      String allowed =
          behavior.equals("behavior")
              ? "signals_only " + declared + ";"
              : "signals (Throwable) false;";
      ask(allowed, Also.NOTHING).open().ifPresent(this::addException);
    }
    for (Clause clause :
        text.all(ClauseKind.ENSURES, ClauseKind.SIGNALS, ClauseKind.SIGNALS_ONLY)) {
      String kind = clause.is(ClauseKind.ENSURES) ? "postcondition" : "exception";
      part(
          clause.text + ";",
          Also.NOTHING,
          "%s at %s: %s;".formatted(kind, Place.of(clause), clause.text));
      Definedness.of(clause)
          .ifPresent(
              defined ->
                  part(
                      defined,
                      Also.NOTHING,
                      "undefined: the ensures at %s may throw, by an index out of range, null or a division by 0"
                          .formatted(Place.of(clause))));
    }
  }

  private void addException(OpenGoal goal) {
    String thrown = goal.exception().map(name -> " " + name).orElse("");
    add(
        "exception: it may throw"
            + thrown
            + "; rule that out with requires, or allow it in an exceptional_behavior",
        goal);
  }

  private ProofOutcome part(String clauses, Also also, String reason) {
    ProofOutcome outcome = ask(clauses, also);
    outcome.open().ifPresent(goal -> add(reason, goal));
    return outcome;
  }

  private ProofOutcome ask(String clauses, Also also) {
    return prover.prove(claim, clauses, also, calls, KeyProver.MAX_STEPS);
  }

  /**
   * Records why a part stays open, unless the time limit cut its proof short: it may well be true.
   */
  private void add(String reason, OpenGoal goal) {
    if (goal.isAtLimit() && deadline.hasPassed()) {
      return;
    }
    reasons.add(reason);
    if (!goal.detail().isEmpty()) {
      reasons.add("  " + goal.detail());
    }
  }
}
