package lamport.checker.simulate;

import java.util.function.Consumer;
import lamport.semantics.Scope;

/**
 * One sampled run.
 *
 * @param prefix what comes before the scheduler's first step
 * @param isAudited whether every step is audited as in a search
 * @param note how the run was chosen, to follow "It was run 3 of seed 1"
 */
record Trial(
    Scope scope,
    Prefix prefix,
    boolean isAudited,
    String note,
    Consumer<SimulationState> scheduler) {

  Trial(Scope scope, Prefix prefix, Consumer<SimulationState> scheduler) {
    this(scope, prefix, false, "", scheduler);
  }
}
