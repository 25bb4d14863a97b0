/**
 * The tool's interface to the provers, KeY and Z3. They live in a second jar and run in a child
 * JVM, so both sides share the request and answer records that are defined here.
 *
 * <p>Read {@link lamport.io.proof.Provers} first.
 */
package lamport.io.proof;
