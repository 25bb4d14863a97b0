package lamport.prover.conformance;

/** The Java and the SMT-LIB disagree. */
final class Deviation extends AssertionError {
  Deviation(String how) {
    super(how);
  }
}
