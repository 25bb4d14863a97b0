/**
 * Proves JML contracts with the KeY prover.
 *
 * <p>Start with {@link lamport.prover.key.ContractProof}. {@code ClaimFinder} lists what must be
 * proved, and {@code KeyProver} tries each claim. {@code Diagnosis} explains a proof that fails.
 * {@code Verdicts} accepts a proof only if everything that it depends on is proved too.
 */
package lamport.prover.key;
