package lamport.proofs;

/** A line of a file. */
public record Place(String file, int line) {
  public InvalidInput error(String message) {
    return new InvalidInput(this + ": " + message);
  }

  @Override
  public String toString() {
    return file + ":" + line;
  }
}
