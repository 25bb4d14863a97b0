package lamport.prover;

/** The user's files cannot be put to a prover. The message says where, why, and what to do. */
public final class InvalidInput extends RuntimeException {
  public InvalidInput(String message) {
    super(message);
  }
}
