package lamport.prover;

import java.util.List;

/**
 * What {@code lamport prove} prints, and how it exits.
 *
 * @param failed the names of Z3's obligations that are not proved
 */
public record ClaimResult(ClaimStatus status, String text, List<String> failed) {
  public ClaimResult(ClaimStatus status, String text) {
    this(status, text, List.of());
  }

  public enum ClaimStatus {
    PROVED(0),
    REFUTED(1),
    UNKNOWN(3);

    public final int exitStatus;

    ClaimStatus(int exitStatus) {
      this.exitStatus = exitStatus;
    }
  }
}
