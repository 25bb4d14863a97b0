package lamport.checker.embedded;

import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import lamport.checker.search.Successors;
import lamport.semantics.Action;
import lamport.semantics.Bound;
import lamport.semantics.Scope;
import org.checkerframework.checker.nullness.qual.Nullable;

/**
 * The layout of a state's vector. In order, it holds the local state of each process, the content
 * of each channel, the {@link CausalPasts} masks of each process, how much of each budget is spent,
 * any {@link Tally} counters, and any {@link Obligations}.
 */
final class Slots {
  /** A limit on how often some actions may be taken. It needs no slot if it is unbounded or 0. */
  record Budget(int slot, int size) {
    private static final int NO_SLOT = -1;

    boolean hasSlot() {
      return slot != NO_SLOT;
    }

    boolean hasRoom(int[] state) {
      return (slot == NO_SLOT ? 0 : state[slot]) < size;
    }

    void spend(Successors next) {
      if (slot != NO_SLOT) {
        next.set(slot, next.get(slot) + 1);
      }
    }
  }

  final int width;
  final int firstChannel;
  final int firstNote;
  final int firstCounter;

  /** The slot of the {@link Obligations}, if there are any. */
  final int pending;

  private final Map<Bound, Budget> budgets = new EnumMap<>(Bound.class);

  Slots(
      Scope scope, List<Action> actions, boolean keepsOrder, int counters, boolean hasObligations) {
    int processes = scope.processes();
    firstChannel = processes;
    firstNote = firstChannel + processes * processes;
    int next = firstNote + (keepsOrder ? processes : 0);
    for (Action action : actions) {
      Bound bound = action.budget;
      if (bound != null && scope.limits(bound) && !budgets.containsKey(bound)) {
        int size = scope.get(bound);
        budgets.put(bound, new Budget(size > 0 ? next++ : Budget.NO_SLOT, size));
      }
    }
    firstCounter = next;
    pending = next + counters;
    width = pending + (hasObligations ? 1 : 0);
  }

  /** An action's budget. It is 0 if the action needs a crash first and the scope allows none. */
  Budget budgetOf(Action action) {
    boolean isImpossible = action.followsCrash && budget(Bound.CRASHES).size() == 0;
    return budget(isImpossible ? Bound.CRASHES : action.budget);
  }

  Budget budget(@Nullable Bound bound) {
    Budget budget = bound == null ? null : budgets.get(bound);
    return budget != null ? budget : new Budget(Budget.NO_SLOT, Scope.UNBOUNDED);
  }
}
