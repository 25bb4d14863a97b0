package lamport.checker.embedded;

import java.util.ArrayList;
import java.util.List;
import java.util.function.BiFunction;
import java.util.function.ToIntFunction;
import java.util.stream.Stream;
import lamport.checker.engine.Labels;
import lamport.checker.guard.GuardedProtocol;
import lamport.semantics.Eventuality;
import lamport.semantics.Liveness;
import lamport.semantics.Requirement;
import lamport.semantics.State;
import lamport.semantics.StateInvariant;
import lamport.semantics.Violation;

/**
 * Evaluates the requirements on a state's vector: which of them it violates, and which processes
 * wait in it.
 */
final class StateLabels {
  final boolean watchesLiveness;
  final Obligations obligations;
  private final VectorReader reader;
  private final Labels labels;
  private final StateFunction invariants;
  private final StateFunction waiters;
  private final List<PredicateRunner> runners;
  private final StateFunction[] predicates;

  StateLabels(
      GuardedProtocol protocol,
      VectorReader reader,
      List<Requirement> requirements,
      Labels labels) {
    this.reader = reader;
    this.labels = labels;
    watchesLiveness = Liveness.in(requirements) != null;
    Liveness liveness =
        Liveness.in(requirements.stream().filter(one -> !(one instanceof Eventuality)).toList());
    waiters =
        StateFunction.builtIn(reader, state -> liveness == null ? 0 : waitersIn(state, liveness));
    List<PredicateRunner> made = new ArrayList<>();
    BiFunction<StateInvariant, ToIntFunction<Violation>, StateFunction> functionOf =
        (predicate, outcome) -> {
          PredicateRunner runner = new PredicateRunner(protocol, predicate, outcome, reader);
          made.add(runner);
          return new StateFunction(reader, runner::evaluate, runner::refuseAsNotDeterministic);
        };
    List<StateInvariant> builtIn = new ArrayList<>();
    List<StateFunction> guarded = new ArrayList<>();
    for (Requirement requirement : requirements) {
      if (requirement instanceof StateInvariant predicate && protocol.guards(predicate)) {
        guarded.add(functionOf.apply(predicate, found -> labels.of(predicate)));
      } else if (requirement instanceof StateInvariant invariant) {
        builtIn.add(invariant);
      }
    }
    predicates = guarded.toArray(StateFunction[]::new);
    obligations = new Obligations(reader, requirements, labels, functionOf);
    runners = made;
    invariants = StateFunction.builtIn(reader, state -> brokenIn(state, builtIn, labels));
  }

  /**
   * The labels of a state. It is at rest if no fair step is enabled. Other states get {@link
   * Labels#UNDER_WAY} only if a bound on steps may cut them off.
   */
  int of(int[] state, boolean isAtRest, boolean mayBeCutOff) {
    int phases = reader.phasesOf(state);
    int waits =
        watchesLiveness && (isAtRest || mayBeCutOff)
            ? waiters.of(state, phases) | obligations.waits(state)
            : 0;
    int found =
        invariants.of(state, phases)
            | (waits == 0 ? 0 : isAtRest ? labels.ofDeadlock(waits) : Labels.UNDER_WAY);
    for (StateFunction predicate : predicates) {
      found |= predicate.of(state, phases);
    }
    return obligations.isEmpty() ? found : found | obligations.brokenIn(state, phases);
  }

  int waiters(int[] state) {
    return waiters.of(state, reader.phasesOf(state)) | obligations.waits(state);
  }

  /** Whether somebody may wait in a state with the same phases as this one. */
  boolean mayWait(int[] state) {
    int phases = reader.phasesOf(state);
    return waiters.of(state, phases) != 0 || !waiters.dependsOnlyOn(phases);
  }

  /** Whether the invariants have so far read nothing but phases, and no eventuality is watched. */
  boolean hasReadOnlyPhases() {
    return obligations.isEmpty()
        && invariants.hasReadOnlyPhases()
        && Stream.of(predicates).allMatch(StateFunction::hasReadOnlyPhases);
  }

  /** Refuses any predicate that has changed what it read. */
  void audit() {
    runners.forEach(PredicateRunner::audit);
  }

  private static int brokenIn(State state, List<StateInvariant> invariants, Labels labels) {
    int broken = 0;
    for (StateInvariant invariant : invariants) {
      broken |= invariant.check(state) == null ? 0 : labels.of(invariant);
    }
    return broken;
  }

  private static int waitersIn(State state, Liveness liveness) {
    int waiting = 0;
    for (int p = 0; p < state.processes(); p++) {
      waiting |= liveness.waits(state, p) ? 1 << p : 0;
    }
    return waiting;
  }
}
