package lamport.semantics;

import org.checkerframework.checker.nullness.qual.Nullable;

/** How much of the scope a run has used. What is unbounded is not counted, so it adds no states. */
final class Budgets {
  private final Scope scope;
  private final int[] used = new int[Bound.values().length];

  Budgets(Scope scope) {
    this.scope = scope;
  }

  boolean allow(Action action) {
    return hasRoom(action.budget) && hasRoom(action.endsWith);
  }

  boolean hasRoom(@Nullable Bound bound) {
    return bound == null || used[bound.ordinal()] < scope.get(bound);
  }

  void spend(@Nullable Bound bound) {
    if (bound != null && scope.limits(bound)) {
      used[bound.ordinal()]++;
    }
  }

  int used(Bound bound) {
    return used[bound.ordinal()];
  }
}
