package lamport.specs;

/** The names of the built-in requirements, for a course's own tests. */
public enum Property {
  CLOCK("clock"),
  I("I"),
  II("II"),
  III("III"),

  // Of a replicated machine.
  SAME_ORDER("same-order"),
  CAUSAL_ORDER("causal-order"),
  PROGRESS("progress"),

  // Of executions.
  TOTAL_ORDER("total-order"),
  VECTORS("vectors"),
  CONVERSE("converse"),
  STRONG_CLOCK("strong-clock"),
  NO_LOST_WRITE("no-lost-write"),

  /** The protocol's code never throws. It is always checked. */
  EXCEPTION("exception");

  private final String label;

  Property(String label) {
    this.label = label;
  }

  @Override
  public String toString() {
    return label;
  }
}
