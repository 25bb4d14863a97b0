package lamport.checker.search;

/** There are more messages, steps or states than the engine has numbers for. */
public final class IdSpaceFull extends RuntimeException {
  public IdSpaceFull(String things) {
    super("there are too many " + things + " to number");
  }
}
