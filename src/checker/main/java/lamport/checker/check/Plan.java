package lamport.checker.check;

import java.util.List;
import lamport.checker.embedded.EmbeddedEngine;
import lamport.checker.load.ProtocolAnnotations;
import lamport.semantics.Requirement;

/**
 * What to check, in which stages, and with which resources.
 *
 * @param declared the properties and sizes that the protocol's annotations or the exercise declare
 * @param seconds the limit on the whole check
 * @param keepsGoing whether the remaining properties are still checked after a violation
 * @param measuresCosts whether a pass is followed by a count of messages and overtaking
 */
public record Plan(
    List<Stage> stages,
    List<Requirement> requirements,
    ProtocolAnnotations declared,
    double seconds,
    int threads,
    boolean keepsGoing,
    boolean measuresCosts) {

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
        List.copyOf(others), requirements, declared, seconds, threads, keepsGoing, measuresCosts);
  }
}
