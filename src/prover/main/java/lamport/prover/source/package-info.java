/**
 * Prepares a user's Java and JML for KeY, and refuses whatever KeY would misread, skip or take on
 * trust, since that could lead to a false proof.
 *
 * <p>{@link lamport.prover.source.Program} is the result, and {@code ProgramReader} shows the steps
 * that make it. {@code OwnershipRule} checks that only an object's own methods can make its
 * invariant false.
 */
package lamport.prover.source;
