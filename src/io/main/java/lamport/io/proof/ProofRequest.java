package lamport.io.proof;

import java.util.List;

/** The files to prove, and a time limit that the provers enforce themselves. */
public record ProofRequest(List<ProofInput> inputs, double seconds) {
  /** How the provers use a file. */
  public enum Role {
    /** Contracts for KeY. */
    JAVA,
    /** SMT-LIB that takes the place of the invariant of the paper's algorithm. */
    INVARIANT,
    /** SMT-LIB that takes the place of the algorithm itself. */
    PROTOCOL
  }

  /** A file's text, under the name that messages give it. */
  public record ProofInput(Role role, String name, String text) {}
}
