package lamport.checker.embedded;

import java.util.ArrayList;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.ToIntFunction;
import lamport.checker.engine.Labels;
import lamport.checker.search.Successors;
import lamport.semantics.Eventuality;
import lamport.semantics.Requirement;
import lamport.semantics.StateInvariant;
import lamport.semantics.StatePredicate;
import lamport.semantics.Violation;
import org.checkerframework.checker.nullness.qual.Nullable;

/**
 * Keeps track of which {@link Eventuality eventualities} are pending, with a bit for each in one
 * slot of the state. The bits are those of {@link Labels#waitBitsOf}, less the places of the
 * processes.
 */
final class Obligations {
  // The results of a predicate. With neither bit it is false.
  private static final int TRUE = 1;
  private static final int THROWS = 2;

  /** An eventuality with its bit, its label, and its two predicates. */
  private record Promise(
      int bit, int label, StateFunction target, @Nullable StateFunction trigger) {}

  private final VectorReader reader;
  private final int slot;
  private final int processes;
  private final List<Promise> watched = new ArrayList<>();

  /**
   * The last argument makes the function that runs a predicate, and gives the number for its
   * outcome.
   */
  Obligations(
      VectorReader reader,
      List<Requirement> requirements,
      Labels labels,
      BiFunction<StateInvariant, ToIntFunction<Violation>, StateFunction> functionOf) {
    this.reader = reader;
    slot = reader.slots.pending;
    processes = reader.caches.length;
    ToIntFunction<Violation> outcome = found -> found.isWitness ? TRUE : TRUE | THROWS;
    for (Requirement requirement : requirements) {
      if (requirement instanceof Eventuality one) {
        StatePredicate trigger = one.trigger;
        watched.add(
            new Promise(
                labels.waitBitsOf(one) >>> processes,
                labels.of(one),
                functionOf.apply(one.target, outcome),
                trigger == null ? null : functionOf.apply(trigger, outcome)));
      }
    }
  }

  boolean isEmpty() {
    return watched.isEmpty();
  }

  /** The pending ones, as bits of a set of waits. */
  int waits(int[] state) {
    return watched.isEmpty() ? 0 : state[slot] << processes;
  }

  /** Sets the slot of the initial state. */
  void start(int[] initial) {
    if (!watched.isEmpty()) {
      initial[slot] =
          pendingIn(
              initial,
              watched.stream().filter(one -> one.trigger == null).mapToInt(Promise::bit).sum());
    }
  }

  /** Sets the slot in the targets of all steps from a state. */
  void follow(int[] state, Successors out) {
    out.setInTargets(slot, target -> pendingIn(target, state[slot]));
  }

  /** The labels of those whose predicates throw in a state. */
  int brokenIn(int[] state, int phases) {
    int labels = 0;
    for (Promise one : watched) {
      int outcomes = one.target.of(state, phases) | triggerIn(one, state, phases);
      labels |= (outcomes & THROWS) == 0 ? 0 : one.label;
    }
    return labels;
  }

  private int pendingIn(int[] state, int before) {
    int phases = reader.phasesOf(state);
    int pending = 0;
    for (Promise one : watched) {
      boolean isTriggered = triggerIn(one, state, phases) != 0;
      boolean isMet = one.target.of(state, phases) != 0;
      pending |= Eventuality.isPending((before & one.bit) != 0, isTriggered, isMet) ? one.bit : 0;
    }
    return pending;
  }

  private static int triggerIn(Promise one, int[] state, int phases) {
    return one.trigger == null ? 0 : one.trigger.of(state, phases);
  }
}
