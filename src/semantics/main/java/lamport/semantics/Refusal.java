package lamport.semantics;

/**
 * The protocol does something that no check could soundly judge. The message names the cause and
 * the way out. It is an {@code Error} so that a protocol's {@code catch (Exception e)} lets it by.
 */
public final class Refusal extends Error {
  public Refusal(String causeAndWayOut) {
    super(causeAndWayOut);
  }
}
