/**
 * The code that a user's classes call once they have been rewritten to check their JML, on the JVM
 * and under Java PathFinder. Users do not call it themselves.
 *
 * <p>Each checked method call makes a {@link lamport.semantics.runtime.CheckedCall}, and each
 * clause an {@link lamport.semantics.runtime.Evaluation}. {@link lamport.semantics.runtime.Jml}
 * keeps the first violation until the step ends.
 */
package lamport.semantics.runtime;
