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
 * Where the parts of a state lie in its vector: a local state per process, a content per channel,
 * the notes for condition II per process, the budgets that this scope has, and any {@link Tally}.
 */
final class Slots {
  /** One budget. What is unbounded, or 0, has no slot. */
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
  private final Map<Bound, Budget> budgets = new EnumMap<>(Bound.class);

  Slots(Scope scope, List<Action> actions, boolean keepsOrder, int counters) {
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
    width = next + counters;
  }

  /** An action that follows a crash has no room at all in a scope without crashes. */
  Budget budgetOf(Action action) {
    boolean isImpossible = action.followsCrash && budget(Bound.CRASHES).size() == 0;
    return budget(isImpossible ? Bound.CRASHES : action.budget);
  }

  Budget budget(@Nullable Bound bound) {
    Budget budget = bound == null ? null : budgets.get(bound);
    return budget != null ? budget : new Budget(Budget.NO_SLOT, Scope.UNBOUNDED);
  }
}
