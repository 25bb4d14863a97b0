package lamport.simulate;

import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import lamport.guard.GuardedProtocol;
import lamport.specs.Event;
import lamport.specs.Property;
import lamport.specs.Protocol;
import lamport.specs.Scope;
import lamport.specs.Step;
import org.checkerframework.checker.nullness.qual.Nullable;

/**
 * The first steps of a run, which many runs can share.
 *
 * @param shortcut makes bare processes that start in the very state that these steps lead to
 */
record Prefix(List<Step> steps, @Nullable Protocol shortcut) {
  static final Prefix NONE = new Prefix(List.of(), null);

  /** A bare world at the end of these steps, or where they broke something. */
  SimulationState open(
      GuardedProtocol protocol, Scope scope, Set<Property> properties, Predicate<Event> listener) {
    Protocol processes = shortcut != null ? shortcut : protocol.bare();
    SimulationState state = new SimulationState(protocol, processes, scope, properties, listener);
    state.start();
    if (shortcut == null) {
      steps.forEach(state::offer);
      state.checkpoint = steps.size();
    }
    return state;
  }

  /** The steps that a world from {@link #open} leaves out. */
  List<Step> skipped() {
    return shortcut == null ? List.of() : steps;
  }
}
