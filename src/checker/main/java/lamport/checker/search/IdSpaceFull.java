package lamport.checker.search;

/** Thrown when there are more messages, steps or states than the engine can number. */
public final class IdSpaceFull extends RuntimeException {
  public IdSpaceFull(String things) {
    super("there are too many " + things + " to number");
  }
}
