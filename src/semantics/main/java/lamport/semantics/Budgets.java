package lamport.semantics;

/** How much of the scope a run has used. What is unbounded is not counted, so it adds no states. */
final class Budgets {
  private final Scope scope;
  private final int[] left = new int[Bound.values().length];

  Budgets(Scope scope) {
    this.scope = scope;
    for (Bound bound : Bound.values()) {
      left[bound.ordinal()] = scope.get(bound);
    }
  }

  boolean allow(Action action) {
    return (action.budget == null || left[action.budget.ordinal()] > 0)
        && (action.endsWith == null || left[action.endsWith.ordinal()] > 0)
        && (!action.followsCrash || scope.get(Bound.CRASHES) > 0);
  }

  /** Returns false, and takes nothing, if nothing is left. */
  boolean spend(Bound bound) {
    int before = left[bound.ordinal()];
    if (before > 0 && before != Scope.UNBOUNDED) {
      left[bound.ordinal()]--;
    }
    return before > 0;
  }

  void copyFrom(Budgets other) {
    for (Bound bound : Bound.values()) {
      left[bound.ordinal()] -= scope.limits(bound) ? other.used(bound) : 0;
    }
  }

  int used(Bound bound) {
    return scope.get(bound) - left[bound.ordinal()];
  }
}
