/**
 * Proves with Z3 that an invariant of the mutual exclusion protocol holds at the start, is kept by
 * every step, and implies the theorems. All three are written in SMT-LIB, in proofs/smt.
 *
 * <p>Start with {@link lamport.prover.smt.InvariantProof}. {@link lamport.prover.smt.Theory} joins
 * the files into one script, and each {@code Obligation} is one question to Z3.
 */
package lamport.prover.smt;
