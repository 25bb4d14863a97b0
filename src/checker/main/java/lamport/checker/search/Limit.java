package lamport.checker.search;

/** The reason why a search ended early. */
public enum Limit {
  STATES,
  LOCAL_STEPS,
  TIME,
  MEMORY,
  /** See {@link IdSpaceFull}. */
  ID_SPACE,
  DEPTH,
  INTERRUPT,
  /** The graph is large, and the search has found a violation that ends the check. */
  VIOLATION;

  /** Whether it is a budget, which is used up at the same point on every machine. */
  public boolean isCounted() {
    return this == STATES || this == LOCAL_STEPS || this == DEPTH;
  }
}
