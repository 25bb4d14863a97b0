package lamport.checker.simulate;

import java.util.ArrayList;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.function.IntUnaryOperator;
import lamport.checker.guard.GuardedProtocol;
import lamport.checker.replay.Run;
import lamport.checker.search.Control;
import lamport.semantics.Action;
import lamport.semantics.Bound;
import lamport.semantics.Requirement;
import lamport.semantics.Scope;
import lamport.semantics.Step;

/**
 * Shortens a failing run, by leaving out processes and stretches of steps for as long as the same
 * requirement still breaks. In a candidate run, steps that are no longer enabled are skipped. The
 * enabled fair steps are then taken too, so that a deadlock can form again.
 */
final class Shrinker {
  /**
   * The limit on the work. It counts steps and not time, so the result is the same on every
   * machine.
   */
  private static final long EFFORT = 10_000_000;

  private final GuardedProtocol protocol;
  private final Prefix prefix;
  private final Requirement requirement;
  private final boolean isForStall;
  private final Control control;

  private Run best = Run.empty(Scope.smallest());
  private long spent;

  /**
   * Shrinks the steps that follow a prefix.
   *
   * @param isForStall whether a shorter run must lead to a wait that does not end, instead of
   *     breaking the requirement outright
   */
  Shrinker(
      GuardedProtocol protocol,
      Prefix prefix,
      Requirement requirement,
      boolean isForStall,
      Control control) {
    this.protocol = protocol;
    this.prefix = prefix;
    this.requirement = requirement;
    this.isForStall = isForStall;
    this.control = control;
  }

  /**
   * Returns the shortest failing run found. {@code supports} says which numbers of processes the
   * protocol can run with.
   */
  Run shrink(Run run, IntPredicate supports) {
    best = run;
    for (Run before = Run.empty(best.scope()); !before.equals(best); ) {
      before = best;
      if (prefix.steps().isEmpty()) {
        dropProcesses(supports);
      }
      dropSteps();
    }
    return best;
  }

  private void dropProcesses(IntPredicate supports) {
    for (int count = best.scope().processes() * 2 / 3; count > 0; count = count * 2 / 3) {
      for (int first = best.scope().processes() - count; first >= 0; first -= count) {
        int left = best.scope().processes() - count;
        if (left >= 2 && first <= left && supports.test(left)) {
          dropProcesses(first, count);
        }
      }
    }
  }

  private void dropProcesses(int first, int count) {
    IntUnaryOperator renamed = id -> id < first ? id : id - count;
    List<Step> steps =
        best.steps().stream()
            .filter(
                step -> isOutside(step.process, first, count) && isOutside(step.peer, first, count))
            .map(
                step ->
                    new Step(
                        step.action,
                        renamed.applyAsInt(step.process),
                        renamed.applyAsInt(step.peer),
                        step.position))
            .toList();
    Scope smaller = best.scope().with(Bound.PROCESSES, best.scope().processes() - count);
    attempt(smaller, steps, best.steps().size());
  }

  private void dropSteps() {
    for (int count = (best.steps().size() + 1) / 2; count > 0; count /= 2) {
      for (int end = best.steps().size();
          end > 0 && hasEffortLeft();
          end = Math.min(end - count, best.steps().size())) {
        List<Step> steps = new ArrayList<>(best.steps());
        steps.subList(Math.max(0, end - count), end).clear();
        attempt(best.scope(), steps, best.steps().size() - 1);
      }
    }
  }

  private void attempt(Scope scope, List<Step> wishes, int mostSteps) {
    if (!hasEffortLeft()) {
      return;
    }
    SimulationState state = prefix.open(protocol, scope, List.of(requirement), event -> true);
    List<Step> taken = new ArrayList<>();
    wishes.forEach(step -> take(state, step, taken, mostSteps));
    boolean fails =
        isForStall ? RoundRobin.seemsStalled(state) : breaksWhenDrained(state, taken, mostSteps);

    spent += wishes.size() + state.steps + (long) scope.processes() * scope.processes();
    if (fails) {
      best = new Run(scope, taken, Run.NO_LOOP);
    }
  }

  private boolean breaksWhenDrained(SimulationState state, List<Step> taken, int mostSteps) {
    Scope scope = state.world.scope();
    List<Action> deliveries = state.actions(action -> action.isFair && action.kind.takesMessage());
    for (int before = -1; before < taken.size(); ) {
      before = taken.size();
      for (int p = 0; p < scope.processes(); p++) {
        for (int left = state.own.actionsOf(p, false); left != 0; left &= left - 1) {
          Step step = state.own.firstStep(p, left);
          if (step.action.isFair) {
            take(state, step, taken, mostSteps);
          }
        }
        for (Action delivery : deliveries) {
          for (int from = 0; from < scope.processes(); from++) {
            take(state, new Step(delivery, p, from), taken, mostSteps);
          }
        }
      }
    }
    return requirement.equals(state.broken());
  }

  private static void take(SimulationState state, Step step, List<Step> taken, int mostSteps) {
    if (taken.size() < mostSteps && state.offer(step)) {
      taken.add(step);
    }
  }

  private boolean hasEffortLeft() {
    return spent < EFFORT && !control.isStopped();
  }

  private static boolean isOutside(int id, int first, int count) {
    return id < first || id >= first + count;
  }
}
