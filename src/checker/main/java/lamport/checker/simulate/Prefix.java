package lamport.checker.simulate;

import java.util.List;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import lamport.checker.guard.GuardedProtocol;
import lamport.checker.heap.Canonicalizer;
import lamport.checker.heap.Census;
import lamport.semantics.Event;
import lamport.semantics.Refusal;
import lamport.semantics.Requirement;
import lamport.semantics.Scope;
import lamport.semantics.Step;
import lamport.semantics.World;
import org.checkerframework.checker.nullness.qual.Nullable;

/**
 * The first steps of a run, which many runs can share.
 *
 * @param end the state after those steps, which is copied instead of replaying them; or null
 */
record Prefix(List<Step> steps, @Nullable SimulationState end) {
  static final Prefix NONE = new Prefix(List.of(), null);

  /**
   * The largest state that is copied, in elements. A larger copy would take longer than a short
   * run.
   */
  private static final int MOST_TO_COPY = 5000;

  /**
   * A copy of a state, which can be copied again. Null if it is large, or if a copy would differ.
   */
  static @Nullable SimulationState copyOf(
      SimulationState state, GuardedProtocol protocol, List<Requirement> requirements) {
    World world = state.world;
    Census census = new Census();
    IntStream.range(0, world.processes()).forEach(p -> census.add(ownPart(world, p)));
    if (state.hasEnded() || census.listed() + census.indexed() > MOST_TO_COPY) {
      return null;
    }

    SimulationState copy =
        new SimulationState(protocol, protocol.bare(), world.scope(), requirements, event -> true);
    try {
      copy.copyFrom(state);
      Canonicalizer forms = protocol.forms();
      for (int p = 0; p < world.processes(); p++) {
        if (!forms.ofProcess(ownPart(world, p)).equals(forms.ofProcess(ownPart(copy.world, p)))) {
          return null;
        }
      }
      return copy;
    } catch (Refusal | RuntimeException cannotBeCopied) {
      return null;
    }
  }

  /**
   * Returns an unaudited world at the end of these steps, or at the first of them that breaks a
   * requirement.
   */
  SimulationState open(
      GuardedProtocol protocol,
      Scope scope,
      List<Requirement> requirements,
      Predicate<Event> listener) {
    SimulationState state =
        new SimulationState(protocol, protocol.bare(), scope, requirements, listener);
    if (end != null) {
      state.copyFrom(end);
    } else {
      state.start();
      steps.forEach(state::force);
      state.checkpoint = steps.size();
    }
    return state;
  }

  /** Returns the steps that {@link #open} does not replay, because it copies their final state. */
  List<Step> skipped() {
    return end == null ? List.of() : steps;
  }

  private static @Nullable Object ownPart(World world, int process) {
    return world.problem().ownPartOf(world.process(process));
  }
}
