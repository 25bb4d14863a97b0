package lamport.prover.smt;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import lamport.io.Text;
import lamport.prover.ClaimResult;
import lamport.prover.ClaimResult.ClaimStatus;
import lamport.prover.Deadline;
import lamport.prover.smt.Obligation.Purpose;
import lamport.prover.smt.Z3.Satisfiability;

/**
 * {@code lamport prove} on an invariant or a protocol: asks every question, and words the answers.
 */
public final class InvariantProof {
  private final Theory theory;
  private final SmtProver prover;
  private final Deadline deadline;
  private final Map<Obligation, Satisfiability> failed = new LinkedHashMap<>();
  private final StringBuilder text = new StringBuilder();

  private InvariantProof(Theory theory, int workLimit, Deadline deadline) {
    this.theory = theory;
    this.prover = new SmtProver(theory, workLimit, deadline);
    this.deadline = deadline;
  }

  public static ClaimResult of(Theory theory, Deadline deadline, Consumer<String> progress) {
    return of(theory, Z3.WORK_LIMIT, deadline, progress);
  }

  static ClaimResult of(
      Theory theory, int workLimit, Deadline deadline, Consumer<String> progress) {
    InvariantProof proof = new InvariantProof(theory, workLimit, deadline);
    ClaimStatus status = proof.run(progress);
    return new ClaimResult(
        status,
        proof.text.toString(),
        proof.failed.keySet().stream().map(Obligation::name).toList());
  }

  private ClaimStatus run(Consumer<String> progress) {
    List<Obligation> all = prover.obligations();
    for (int at = 0; at < all.size(); at++) {
      Obligation obligation = all.get(at);
      progress.accept("%d of %d: %s".formatted(at + 1, all.size(), obligation));
      Satisfiability answer = prover.ask(obligation.negation());
      if (answer != Satisfiability.UNSAT) {
        failed.put(obligation, answer);
      }
    }
    text.append("Protocol:  " + protocol() + "\n");
    String invariant =
        theory.isShipped(Theory.INVARIANT)
            ? "the built-in one"
            : theory.input(Theory.INVARIANT).name();
    String conjuncts = Text.count(theory.claims(Theory.INVARIANT).size(), "conjunct");
    text.append("Invariant: " + invariant + ", of " + conjuncts + "\n\n");
    section("Initiation (it holds at the start)", Purpose.INITIATION);
    section("Consecution (every step keeps it)", Purpose.CONSECUTION);
    section("It implies " + aim(), Purpose.THEOREM);
    if (failed.isEmpty()) {
      return unlessVacuous();
    }
    progress.accept("looking for a small counterexample");
    boolean refuted = showCounterexample() || failed.containsValue(Satisfiability.SAT);
    text.append("\nNot proved: %d of %d obligations.".formatted(failed.size(), all.size()));
    text.append(deadline.hasPassed() ? " The time ran out; --time-limit gives more.\n" : "\n");
    return refuted ? ClaimStatus.REFUTED : ClaimStatus.UNKNOWN;
  }

  private String protocol() {
    return theory.isShipped(Theory.PROTOCOL)
        ? "the paper's algorithm"
        : "the edited protocol in " + theory.input(Theory.PROTOCOL).name();
  }

  private String aim() {
    return theory.isShipped(Theory.THEOREMS)
        ? "the " + theory.claims(Theory.THEOREMS).size() + " theorems"
        : "mutual exclusion";
  }

  private void section(String title, Purpose purpose) {
    List<Obligation> open = new ArrayList<>(failed.keySet());
    open.removeIf(each -> each.purpose() != purpose);
    text.append(title + (open.isEmpty() ? ": yes\n" : ": not shown\n"));
    for (Obligation each : open) {
      if (failed.get(each) == Satisfiability.SAT) {
        text.append("  false    %s (%s)\n".formatted(each, each.claim().place()));
      } else if (!deadline.hasPassed()) {
        text.append("  unknown  %s (%s)\n".formatted(each, each.claim().place()));
      }
    }
  }

  /** A protocol that cannot start, or never takes some step, keeps any invariant for nothing. */
  private ClaimStatus unlessVacuous() {
    if (!theory.isShipped(Theory.PROTOCOL)) {
      Runs runs = Runs.of(theory, prover::session);
      if (!runs.missing().isEmpty()) {
        return vacuous(runs.missing());
      }
      text.append(
          "A run from the start takes each action. The longest one needed: "
              + runs.longest()
              + ".\n");
    }
    text.append(
        "\nProved: %s for %s, with any number of processes (%d obligations).\n"
            .formatted(aim(), protocol(), prover.obligations().size()));
    return ClaimStatus.PROVED;
  }

  private ClaimStatus vacuous(List<String> missing) {
    if (deadline.hasPassed()) {
      text.append("\nNot proved: the time ran out; --time-limit gives more.\n");
      return ClaimStatus.UNKNOWN;
    } else if (prover.ask(Obligation.START) == Satisfiability.UNSAT) {
      text.append("\nNot proved: there is no state that is initial, so the proof is vacuous.\n");
      return ClaimStatus.REFUTED;
    }
    text.append(
        "\nNot proved: Z3 finds no run from the start in which %s, so the proof may be vacuous. It tried %s steps, and up to %s processes.\n"
            .formatted(String.join(", or ", missing), Runs.MOST_STEPS, Runs.MOST_PROCESSES));
    return theory.actions().stream().anyMatch(this::isRuledOut)
        ? ClaimStatus.REFUTED
        : ClaimStatus.UNKNOWN;
  }

  /** Whether the invariant, which is proved, allows no state in which the action is possible. */
  private boolean isRuledOut(String action) {
    return prover.ask(
            "(and %s enabled (= action %s))".formatted(Obligation.invariantOf(theory), action))
        == Satisfiability.UNSAT;
  }

  /** One is enough to go on with. Those that Z3 has called false come first. */
  private boolean showCounterexample() {
    List<Obligation> candidates = new ArrayList<>(failed.keySet());
    candidates.sort(Comparator.comparing(each -> failed.get(each) != Satisfiability.SAT));
    for (Obligation obligation : candidates) {
      Optional<String> found =
          deadline.hasPassed() ? Optional.empty() : prover.counterexample(obligation);
      if (found.isPresent()) {
        String comment = obligation.claim().comment();
        text.append(
            "\nCounterexample to \"%s\"%s\n"
                .formatted(obligation, comment.isEmpty() ? "" : ": " + comment));
        text.append(found.get()).append(advice(obligation)).append('\n');
        return true;
      }
    }
    return false;
  }

  private String advice(Obligation obligation) {
    if (obligation.purpose() == Purpose.INITIATION) {
      return "This is the start, so the conjunct is false: correct it.";
    }
    return (obligation.purpose() == Purpose.THEOREM
            ? "The invariant allows this state."
            : "All conjuncts hold before the step.")
        + " If no run reaches that state, add a conjunct that rules it out. If one does, "
        + (theory.isShipped(Theory.PROTOCOL)
            ? "the conjunct is false."
            : "the claim is false of this protocol.");
  }
}
