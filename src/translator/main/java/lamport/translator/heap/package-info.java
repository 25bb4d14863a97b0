/**
 * Java's values and objects, with expressions in place of numbers.
 *
 * <p>A field {@code Msg mine} may be "null if the variable {@code mine} is 0, and otherwise a Msg
 * whose {@code ts} is the variable {@code mine.ts}". A {@link lamport.translator.heap.ValueLayout}
 * records which such cases a field can have, and so decides which variables there are.
 *
 * <p>Read {@link lamport.translator.heap.Symbolic} first.
 */
package lamport.translator.heap;
