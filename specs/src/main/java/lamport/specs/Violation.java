package lamport.specs;

/** A broken property, and who is involved. */
public final class Violation {
  /** The ways in which a property can break. */
  public enum Cause {
    CLOCK_WENT_BACK(Property.CLOCK),
    CLOCK_STOOD_STILL(Property.CLOCK),
    RECEIPT_NOT_AFTER_SEND(Property.CLOCK),
    TWO_HOLDERS(Property.I),
    REQUEST_OVERTAKEN(Property.II),
    DEADLOCK(Property.III),
    STARVATION(Property.III),
    ENDLESS_OVERTAKING(Property.III),
    LOGS_DIVERGE(Property.SAME_ORDER),
    CAUSE_OVERTAKEN(Property.CAUSAL_ORDER),
    NEVER_APPLIED(Property.PROGRESS),
    THREW(Property.EXCEPTION);

    public final Property property;

    Cause(Property property) {
      this.property = property;
    }
  }

  public final Cause cause;

  /** Who took the offending step, or who waits. */
  public final int process;

  /** The sender, the other holder, the one overtaken, or {@link Step#NOBODY}. */
  public final int other;

  Violation(Cause cause, int process, int other) {
    this.cause = cause;
    this.process = process;
    this.other = other;
  }

  public Property property() {
    return cause.property;
  }

  @Override
  public String toString() {
    return cause + " at P" + process + (other == Step.NOBODY ? "" : ", with P" + other);
  }
}
