/**
 * Proves claims for all inputs, where the checker tries only bounded runs. {@code lamport prove}
 * runs this part in a child JVM, which starts at {@link lamport.prover.ProverMain}. There are two
 * provers:
 *
 * <ul>
 *   <li>{@link lamport.prover.key.ContractProof} has KeY prove the JML contracts of Java code.
 *   <li>{@link lamport.prover.smt.InvariantProof} has Z3 prove an inductive invariant of the mutual
 *       exclusion protocol, for any number of processes.
 * </ul>
 *
 * <p>For example, take {@code int next(int x)}, which returns {@code x + 1} and has the contract
 * {@code ensures \result > x}. It is reported as not proved, since the sum overflows if {@code x}
 * is {@code Integer.MAX_VALUE}. With {@code requires x < Integer.MAX_VALUE} it is proved.
 */
package lamport.prover;
