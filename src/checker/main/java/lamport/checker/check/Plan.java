package lamport.checker.check;

import java.util.List;
import lamport.checker.embedded.EmbeddedEngine;
import lamport.checker.load.ProtocolAnnotations;
import lamport.semantics.Requirement;

/**
 * What to check.
 *
 * @param declared what the protocol's annotations say, as far as they count
 * @param seconds the limit on the whole check
 * @param keepsGoing whether the properties that still stand go on after any violation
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

  /** The same plan with no graph reduced. */
  public Plan ofEveryState() {
    List<Stage> whole =
        stages.stream()
            .map(
                stage ->
                    stage.explorer() instanceof EmbeddedEngine
                        ? stage.by(EmbeddedEngine.ofEveryState())
                        : stage)
            .toList();
    return new Plan(whole, requirements, declared, seconds, threads, keepsGoing, measuresCosts);
  }
}
