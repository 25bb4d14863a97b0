package lamport.translator.heap;

import java.util.ArrayList;
import java.util.List;
import lamport.translator.expr.Expr;

/** A field, or all the cells of an array or collection. Use it through a {@link SymbolicHeap}. */
public final class HeapSlot {
  public final String name;

  /** Slots are numbered as they are made, so a loop can tell its own from older ones. */
  public final int serial;

  /** The condition under which it exists. */
  final Expr exists;

  public Symbolic value;

  /** The condition of each write so far, including those that were undone. */
  public final List<Expr> writeGuards = new ArrayList<>();

  HeapSlot(String name, int serial, Expr exists, Symbolic value) {
    this.name = name;
    this.serial = serial;
    this.exists = exists;
    this.value = value;
  }

  public boolean hasCells() {
    return name.equals(Referent.CELLS);
  }
}
