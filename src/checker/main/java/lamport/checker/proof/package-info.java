/**
 * Has a mutex class proved for any number of processes.
 *
 * <pre>{@code
 * ProofResult result = new MutexProver(subject, false, 300, listener).prove(properties, false);
 * }</pre>
 *
 * <p>The proof itself is made in the provers' JVM. Meanwhile this package compares the translation,
 * on which the proof rests, with the real code. Read {@link lamport.checker.proof.MutexProver}
 * first.
 */
package lamport.checker.proof;
