package lamport.io.proof;

import java.util.List;

/** What the provers are asked. They keep the time limit themselves. */
public record ProofRequest(List<ProofInput> inputs, double seconds) {
  /** What a file is to the provers. */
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
