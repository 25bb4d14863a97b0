package lamport.checker.embedded;

import java.util.ArrayList;
import java.util.List;
import lamport.checker.engine.Labels;
import lamport.checker.guard.GuardedProtocol;
import lamport.semantics.Liveness;
import lamport.semantics.Requirement;
import lamport.semantics.State;
import lamport.semantics.StateInvariant;

/**
 * Evaluates the requirements on a state's vector: which of them it violates, and which processes
 * wait in it.
 */
final class StateLabels {
  final boolean watchesLiveness;
  private final VectorReader reader;
  private final StateFunction invariants;
  private final StateFunction waiters;
  private final List<PredicateRunner> runners = new ArrayList<>();
  private final StateFunction[] predicates;

  StateLabels(
      GuardedProtocol protocol,
      VectorReader reader,
      List<Requirement> requirements,
      Labels labels) {
    this.reader = reader;
    Liveness liveness = Liveness.in(requirements);
    watchesLiveness = liveness != null;
    waiters =
        StateFunction.builtIn(reader, state -> liveness == null ? 0 : waitersIn(state, liveness));
    List<StateInvariant> builtIn = new ArrayList<>();

    for (Requirement requirement : requirements) {
      if (requirement instanceof StateInvariant predicate && protocol.guards(predicate)) {
        runners.add(new PredicateRunner(protocol, predicate, labels.of(predicate), reader));
      } else if (requirement instanceof StateInvariant invariant) {
        builtIn.add(invariant);
      }
    }
    predicates =
        runners.stream()
            .map(
                runner ->
                    new StateFunction(reader, runner::evaluate, runner::refuseAsNotDeterministic))
            .toArray(StateFunction[]::new);
    invariants = StateFunction.builtIn(reader, state -> brokenIn(state, builtIn, labels));
  }

  /**
   * The labels of the violated invariants, together with {@code ifSomebodyWaits} if a process
   * waits.
   */
  int of(int[] state, int ifSomebodyWaits) {
    int phases = reader.phasesOf(state);
    int labels =
        invariants.of(state, phases)
            | (watchesLiveness && waiters.of(state, phases) != 0 ? ifSomebodyWaits : 0);
    for (StateFunction predicate : predicates) {
      labels |= predicate.of(state, phases);
    }
    return labels;
  }

  int waiters(int[] state) {
    return waiters.of(state, reader.phasesOf(state));
  }

  /** Whether somebody may wait in a state with the same phases as this one. */
  boolean mayWait(int[] state) {
    int phases = reader.phasesOf(state);
    return waiters.of(state, phases) != 0 || !waiters.dependsOnlyOn(phases);
  }

  /**
   * Whether the invariants have so far read nothing but phases, and none of them runs the user's
   * code.
   */
  boolean hasReadOnlyPhases() {
    return predicates.length == 0 && invariants.hasReadOnlyPhases();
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
