package lamport.prover.inference;

import lamport.prover.protocol.Lemma;

/** The values of the terms for two processes, and for up to two messages between them. */
@SuppressWarnings("ArrayRecordComponent") // Sampling makes millions, and never compares them.
record PairValues(int messages, long[] terms, boolean isFromActor) {
  boolean breaks(Lemma lemma) {
    return lemma.messages() == messages && !lemma.holds(terms);
  }
}
