package lamport.translator.bytecode;

import lamport.translator.expr.Atom.Symbol;
import lamport.translator.expr.Expr;
import lamport.translator.heap.HeapSlot;

/**
 * A loop that went through a list by position, and stopped at the first element that met a
 * condition.
 *
 * @param writes how often the list had been written by then
 * @param stops that condition, for the process {@code turn}
 * @param position where it stopped, or else the list's size
 */
public record PositionSearch(HeapSlot cells, int writes, Symbol turn, Expr stops, Expr position) {}
