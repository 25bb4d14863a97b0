package lamport.simulate;

import java.util.List;
import java.util.function.Predicate;
import lamport.guard.GuardedProtocol;
import lamport.semantics.Event;
import lamport.semantics.Requirement;
import lamport.semantics.Scope;
import lamport.semantics.Step;

/**
 * The first steps of a run, which many runs can share.
 *
 * @param shortcut fewer calls that bring the processes to the very same state; or none
 */
record Prefix(List<Step> steps, List<Event> shortcut) {
  static final Prefix NONE = new Prefix(List.of(), List.of());

  /** A bare world at the end of these steps, or where they broke something. */
  SimulationState open(
      GuardedProtocol protocol,
      Scope scope,
      List<Requirement> requirements,
      Predicate<Event> listener) {
    SimulationState state =
        new SimulationState(protocol, protocol.bare(), scope, requirements, listener);
    state.start();
    shortcut.forEach(state::repeat);
    if (shortcut.isEmpty()) {
      steps.forEach(state::offer);
      state.checkpoint = steps.size();
    }
    return state;
  }

  /** The steps that a world from {@link #open} leaves out. */
  List<Step> skipped() {
    return shortcut.isEmpty() ? List.of() : steps;
  }
}
