package lamport.checker.replay;

import java.util.List;
import java.util.stream.Stream;
import lamport.checker.guard.SourceLine;
import lamport.checker.load.Subject;
import lamport.semantics.Action.NetworkEffect;
import lamport.semantics.Explanation;
import lamport.semantics.Liveness;
import lamport.semantics.Refusal;
import lamport.semantics.Requirement;
import lamport.semantics.StateInvariant;
import org.checkerframework.checker.nullness.qual.Nullable;

/** A run that violates a requirement or reaches a goal, confirmed by replaying it. */
public record Counterexample(Trace trace, Explanation explanation) {
  /**
   * Replays a run that an engine found. If the violation does not recur, the protocol is not
   * deterministic and is refused.
   *
   * @param mayReorder whether to show the steps in the order that reads best
   */
  public static Counterexample of(
      Subject subject, Run run, Requirement broken, boolean mayReorder) {
    Trace found = Player.play(subject, run, List.of(broken)).trace();
    Explanation explanation = found.violationOf(broken).orElse(null);
    if (explanation == null) {
      throw new Refusal(
          "a run that broke "
              + broken
              + " in the search does not break it when replayed, so the"
              + " protocol depends on something besides its fields and its inputs.");
    }
    Counterexample asFound = new Counterexample(found, explanation);
    Run reordered =
        mayReorder && explanation.length == run.steps().size()
            ? CausalReordering.of(found)
            : found.run();
    if (reordered.steps().equals(found.run().steps())) {
      return asFound;
    }
    Trace trace = Player.play(subject, reordered, List.of(broken)).trace();
    return trace
        .violationOf(broken)
        .filter(again -> again.length == asFound.length() && again.isWitness == asFound.isWitness())
        .map(again -> new Counterexample(trace, again))
        .orElse(asFound);
  }

  public Requirement requirement() {
    return explanation.requirement;
  }

  public boolean isWitness() {
    return explanation.isWitness;
  }

  public String sentence() {
    return explanation.sentence;
  }

  public int length() {
    return explanation.length;
  }

  /** The line that is false or gives the wrong answer: a JML clause, a predicate or isBefore. */
  public @Nullable SourceLine culprit() {
    if (!explanation.place.isEmpty()) {
      return trace.source().lineAt(explanation.place);
    }
    String asked =
        requirement() instanceof StateInvariant invariant ? invariant.calledMethod() : null;
    return asked == null ? null : trace.source().firstLineOf(trace.protocol(), asked, 2);
  }

  /**
   * Returns the protocol's stack frames if this run ends in an exception, and otherwise nothing.
   */
  public List<String> stack() {
    List<TracedStep> all = trace.steps().isEmpty() ? trace.starts() : trace.steps();
    return requirement().equals(Requirement.NO_EXCEPTION)
        ? all.get(all.size() - 1).thrown().stream().skip(1).toList()
        : List.of();
  }

  /**
   * Returns the numbers of the steps to highlight. For liveness these include lost messages,
   * crashes and restarts, which may be why a process waits.
   */
  public List<Integer> offenders() {
    Stream<Integer> faults =
        trace.shown().stream()
            .filter(
                step ->
                    step.is(NetworkEffect.LOSE) || step.is(NetworkEffect.CRASH) || step.isRestart())
            .filter(step -> requirement() instanceof Liveness)
            .map(TracedStep::number);
    return Stream.concat(explanation.steps.stream(), faults).toList();
  }

  public Run run() {
    return trace.run();
  }
}
