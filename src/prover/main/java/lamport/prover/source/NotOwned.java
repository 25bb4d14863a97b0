package lamport.prover.source;

/** Says how code other than an object's own methods can change what its invariant reads. */
final class NotOwned extends RuntimeException {
  NotOwned(String how) {
    super(how, null, false, false);
  }
}
