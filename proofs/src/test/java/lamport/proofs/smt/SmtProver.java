package lamport.proofs.smt;

import java.util.List;
import java.util.Optional;
import lamport.proofs.smt.Z3.Answer;

/** Puts a theory's obligations to Z3, each in a fresh session. */
final class SmtProver {
  private final Theory theory;
  private final String script;
  private final int workLimit;

  SmtProver(Theory theory) {
    this(theory, Z3.WORK_LIMIT);
  }

  SmtProver(Theory theory, int workLimit) {
    this.theory = theory;
    this.script = theory.script();
    this.workLimit = workLimit;
  }

  List<Obligation> obligations() {
    return Obligation.allOf(theory);
  }

  Obligation obligation(String name) {
    return obligations().stream()
        .filter(obligation -> obligation.name().equals(name))
        .findAny()
        .orElseThrow(() -> new IllegalArgumentException("there is no obligation " + name));
  }

  /** Only {@code unsat} is a proof. An answer of {@code unknown} is not. */
  boolean proves(Obligation obligation) {
    return ask(obligation.negation()) == Answer.UNSAT;
  }

  /** Whether Z3 finds a state and a step that make the formula true. */
  boolean satisfies(String formula) {
    Optional<SmallModel> model = SmallModel.of(theory, formula, workLimit);
    model.ifPresent(SmallModel::close);
    return model.isPresent();
  }

  /** The names of the obligations that are not proved. */
  List<String> unproved() {
    return obligations().stream().filter(each -> !proves(each)).map(Obligation::name).toList();
  }

  /** Why the obligation is not proved, for a person to read; empty if it is proved. */
  Optional<String> failure(Obligation obligation) {
    if (proves(obligation)) {
      return Optional.empty();
    }
    return Optional.of(
        "Not proved: %s\n%s\n%s"
            .formatted(obligation.name(), obligation.explanation(), evidence(obligation)));
  }

  Answer ask(String formula) {
    try (Z3 z3 = new Z3(script + "(assert " + formula + ")", workLimit)) {
      return z3.check();
    }
  }

  private String evidence(Obligation obligation) {
    Optional<SmallModel> found = SmallModel.of(theory, obligation.negation(), workLimit);
    if (found.isEmpty()) {
      return ask(obligation.negation()) == Answer.UNKNOWN
          ? "Z3 answered unknown, which is no proof.\n"
          : "Z3 found it false, but in no state small enough to show.\n";
    }
    try (SmallModel model = found.get()) {
      return CounterexampleToInduction.describe(model, obligation);
    }
  }
}
