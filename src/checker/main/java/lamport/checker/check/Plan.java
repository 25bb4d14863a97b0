package lamport.checker.check;

import java.util.List;
import java.util.function.Predicate;
import lamport.checker.embedded.EmbeddedEngine;
import lamport.checker.load.ProtocolAnnotations;
import lamport.checker.replay.Counterexample;
import lamport.semantics.Requirement;

/**
 * What to check, in which stages, and with which resources.
 *
 * @param declared the properties and sizes that the protocol's annotations or the exercise declare
 * @param seconds the limit on the whole check
 * @param decisive the requirements whose violation ends the check
 * @param measuresCosts whether a pass is followed by a count of messages and overtaking
 */
public record Plan(
    List<Stage> stages,
    List<Requirement> requirements,
    ProtocolAnnotations declared,
    double seconds,
    int threads,
    Predicate<Requirement> decisive,
    boolean measuresCosts) {
  /** The usual choice of the decisive requirements. */
  public static final Predicate<Requirement> UNLESS_OPTIONAL = one -> !one.isOptional();

  /** With this choice the check goes on after every violation. */
  public static final Predicate<Requirement> KEEP_GOING = one -> false;

  /** Whether the check ends after a stage with this result. */
  boolean isEndedBy(StageResult result) {
    return result.counterexamples().stream().map(Counterexample::requirement).anyMatch(decisive);
  }

  /** Returns the same plan with state-space reduction turned off. */
  public Plan ofEveryState() {
    List<Stage> whole =
        stages.stream()
            .map(
                stage ->
                    stage.explorer() instanceof EmbeddedEngine
                        ? stage.by(EmbeddedEngine.ofEveryState())
                        : stage)
            .toList();
    return withStages(whole);
  }

  Plan withStages(List<Stage> others) {
    return new Plan(
        List.copyOf(others), requirements, declared, seconds, threads, decisive, measuresCosts);
  }
}
