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
  INTERRUPT;

  /** Whether it is reached at the same point on every machine. */
  public boolean isCounted() {
    return this == STATES || this == LOCAL_STEPS || this == DEPTH;
  }
}
