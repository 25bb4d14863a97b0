/**
 * Expressions over one process's state, for any number of processes.
 *
 * <p>{@code Math.max(clock, stamp) + 1} is the expression {@code clock < stamp ? stamp + 1 : clock
 * + 1}. Every expression has this form: comparisons in a fixed order, and sums at the ends. This is
 * a multi-terminal binary decision diagram. It makes a branch that cannot be taken easy to see,
 * since its condition is the constant 0.
 *
 * <p>Read {@link lamport.translator.expr.Expr} first.
 */
package lamport.translator.expr;
