package lamport.prover.smt;

import java.util.List;
import java.util.Optional;
import lamport.prover.Deadline;
import lamport.prover.smt.Z3.Satisfiability;

/** Puts a theory's obligations to Z3, each in a fresh session. */
final class SmtProver {
  private final Theory theory;
  private final String script;
  private final int workLimit;
  private final Deadline deadline;

  SmtProver(Theory theory, int workLimit, Deadline deadline) {
    TheoryCheck.require(theory);
    this.theory = theory;
    this.script = theory.script();
    this.workLimit = workLimit;
    this.deadline = deadline;
  }

  List<Obligation> obligations() {
    return Obligation.allOf(theory);
  }

  /** A small state and step that break the obligation, for a person to read. */
  Optional<String> counterexample(Obligation obligation) {
    try (SmallModel model =
        SmallModel.of(theory, obligation.negation(), this::session).orElse(null)) {
      return Optional.ofNullable(model)
          .map(found -> CounterexampleToInduction.describe(found, obligation));
    }
  }

  /** Asks whether a formula can be true. Only {@code UNSAT} proves its negation. */
  Satisfiability ask(String formula) {
    if (deadline.hasPassed()) {
      return Satisfiability.UNKNOWN;
    }
    try (Z3 z3 = session(script + "(assert " + formula + ")")) {
      return z3.check();
    }
  }

  Z3 session(String definitions) {
    return new Z3("(set-option :timeout " + deadline.timeout() + ")" + definitions, workLimit);
  }
}
