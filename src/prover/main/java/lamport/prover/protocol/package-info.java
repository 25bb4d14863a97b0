/**
 * States what must be proved of a translated mutex, and has Z3 check it. With the translation and
 * Z3, this package is all that a proof has to trust.
 *
 * <p>An invariant is a list of lemmas. Each is a clause about any two processes p and q, and
 * perhaps about any one message from p to q. Only a step of p or q can break it, and that step
 * involves at most one more process. So a query needs a few processes, and still covers any number
 * of them.
 *
 * <p>Read {@link lamport.prover.protocol.ProofCheck} first, and then {@link
 * lamport.prover.protocol.Premises}.
 */
package lamport.prover.protocol;
