/**
 * Runs bytecode on expressions in place of numbers, which is called symbolic execution.
 *
 * <p>Both sides of an {@code if} run, each under its condition, and their results are merged where
 * they meet. A loop over the processes runs once, for a turn that stands for any process. Whatever
 * cannot be put into an expression is refused, or becomes a condition that the proof must rule out.
 *
 * <p>Read {@link lamport.translator.bytecode.Machine} first.
 */
package lamport.translator.bytecode;
