package lamport.embedded;

import java.util.List;
import lamport.semantics.Liveness;
import lamport.semantics.Requirement;
import lamport.semantics.State;
import lamport.semantics.StateInvariant;

/** Holds vectors to the state invariants and to liveness. */
final class StateJudge {
  private final StepCache[] caches;
  private final StateFunction broken;
  private final StateFunction waiters;
  private final int deadlock;

  StateJudge(StepCache[] caches, Labels labels) {
    this.caches = caches;
    List<Requirement> requirements = labels.requirements();
    Liveness liveness = Liveness.in(requirements);
    deadlock = labels.of(liveness);
    broken = new StateFunction(caches, state -> broken(state, requirements, labels));
    waiters = new StateFunction(caches, state -> liveness == null ? 0 : waiters(state, liveness));
  }

  int labels(int[] state, boolean hasFairStep) {
    int phases = StateFunction.phasesOf(caches, state);
    int waiting = waiters.of(state, phases) == 0 ? 0 : hasFairStep ? Labels.UNDER_WAY : deadlock;
    return broken.of(state, phases) | waiting;
  }

  /** One bit for each process that waits; none unless liveness is checked. */
  int waiters(int[] state) {
    return waiters.of(state, StateFunction.phasesOf(caches, state));
  }

  private static int broken(State state, List<Requirement> requirements, Labels labels) {
    int broken = 0;
    for (Requirement requirement : requirements) {
      if (requirement instanceof StateInvariant invariant && invariant.check(state) != null) {
        broken |= labels.of(requirement);
      }
    }
    return broken;
  }

  private static int waiters(State state, Liveness liveness) {
    int waiters = 0;
    for (int p = 0; p < state.processes(); p++) {
      waiters |= liveness.waits(state, p) ? 1 << p : 0;
    }
    return waiters;
  }
}
