/**
 * Searches for an invariant. Nothing here is trusted: {@link lamport.prover.protocol.ProofCheck}
 * checks what it finds.
 *
 * <p>Z3 gives a state from which one step breaks something. The search then looks for the shortest
 * clause that is false in that state and true in all states of some random runs, and adds it as a
 * lemma. If there is none, it takes the state for reachable, and drops the lemmas that the step
 * breaks. It uses no clock and only fixed seeds, so it finds the same invariant on every run.
 *
 * <p>Read {@link lamport.prover.inference.InvariantSearch} first.
 */
package lamport.prover.inference;
