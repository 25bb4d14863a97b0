/**
 * Rewrites a user's sources so that they check their own JML as they run. The inserted code calls
 * {@code lamport.semantics.runtime}, and adds no lines, so line numbers stay the same. A clause
 * that cannot be checked is listed with the reason.
 *
 * <p>Start with {@link lamport.checker.jml.JmlProgram}. {@code MethodWrapper} puts the checks
 * around a method's body, and {@code CheckTranslator} turns an expression into Java.
 */
package lamport.checker.jml;
