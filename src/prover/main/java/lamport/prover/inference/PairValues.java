package lamport.prover.inference;

import lamport.prover.protocol.Lemma;

/** The values of the terms for two processes, and perhaps for a message between them. */
@SuppressWarnings("ArrayRecordComponent") // Sampling makes millions, and never compares them.
record PairValues(boolean hasMessage, long[] terms, boolean isFromActor) {
  boolean breaks(Lemma lemma) {
    return lemma.isAboutMessage() == hasMessage && !lemma.holds(terms);
  }
}
