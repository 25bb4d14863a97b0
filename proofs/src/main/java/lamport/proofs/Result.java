package lamport.proofs;

/** What {@code lamport prove} prints, and how it exits. */
public record Result(Status status, String text) {
  public enum Status {
    PROVED(0),
    REFUTED(1),
    UNKNOWN(3);

    final int exitStatus;

    Status(int exitStatus) {
      this.exitStatus = exitStatus;
    }
  }
}
