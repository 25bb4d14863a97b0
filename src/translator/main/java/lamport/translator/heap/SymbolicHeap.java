package lamport.translator.heap;

import java.util.ArrayList;
import java.util.List;
import lamport.translator.expr.Atom.Symbol;
import lamport.translator.expr.Expr;
import lamport.translator.expr.Expr.Leaf;
import lamport.translator.expr.ExprTable;
import org.checkerframework.checker.nullness.qual.Nullable;

/**
 * One heap for all the branches of a step. Each write takes effect only under the condition of the
 * branch that makes it. Since branches exclude each other, they can run one after the other.
 */
public final class SymbolicHeap {
  /**
   * A read or a write.
   *
   * @param index the one cell that was used; null for a field, or for all cells
   * @param overwritten the slot's value before a write; null for a read
   */
  public record SlotAccess(
      HeapSlot slot,
      @Nullable Expr index,
      Expr guard,
      @Nullable Symbolic overwritten,
      CodeLine line) {}

  public final ExprTable table;

  /** The condition under which the present instruction runs. */
  public Expr guard;

  /** The protocol's line that is running. */
  public CodeLine line = new CodeLine("", 0);

  public List<SlotAccess> accesses = new ArrayList<>();

  /** The slots that the present step has made. */
  public final List<HeapSlot> newSlots = new ArrayList<>();

  private int serial;

  public SymbolicHeap(ExprTable table) {
    this.table = table;
    guard = table.of(1);
  }

  /** Every slot and object made from now on has at least this serial number. */
  public int nextSerial() {
    return serial;
  }

  public HeapObject newObject(ObjectType type) {
    return new HeapObject(type, serial++);
  }

  public HeapSlot newSlot(String name, Symbolic value) {
    HeapSlot slot = new HeapSlot(name, serial++, guard, value);
    newSlots.add(slot);
    return slot;
  }

  public void addField(HeapObject object, String name, Symbolic value) {
    object.slots.put(name, newSlot(name, value));
  }

  public Symbolic read(HeapSlot slot) {
    accesses.add(new SlotAccess(slot, null, guard, null, line));
    return slot.value.given(guard);
  }

  public Symbolic readCell(HeapSlot cells, Expr index) {
    return new CellObjects(this).addressed(contentOf(cells, index), cells, index);
  }

  Symbolic contentOf(HeapSlot cells, Expr index) {
    accesses.add(new SlotAccess(cells, index, guard, null, line));
    return cells.value.with(Symbol.INDEX, index).given(guard);
  }

  public void write(HeapSlot slot, Symbolic value) {
    accesses.add(new SlotAccess(slot, null, guard, slot.value, line));
    slot.writeGuards.add(guard);
    slot.value = Symbolic.choose(guard.given(slot.exists), value, slot.value);
  }

  public void writeCell(HeapSlot cells, Expr index, Symbolic value) {
    accesses.add(new SlotAccess(cells, index, guard, cells.value, line));
    cells.writeGuards.add(guard);
    Expr isWritten = guard.given(cells.exists).and(table.of(Symbol.INDEX).equalTo(index));
    cells.value = Symbolic.choose(isWritten, relativeTo(index, value), cells.value);
  }

  /**
   * Writes {@link Symbol#INDEX} wherever a value has this index as a number. So a request that
   * names its process needs no variable for that.
   */
  public Symbolic relativeTo(Expr index, Symbolic value) {
    if (!(index instanceof Leaf id) || !id.sum.isProcess()) {
      return value;
    }
    return value.map(
        same -> same,
        number ->
            number.mapLeaves(sum -> sum.equals(id.sum) ? table.of(Symbol.INDEX) : table.of(sum)));
  }

  public Untranslatable refusal(String causeAndWayOut) {
    return new Untranslatable(line, causeAndWayOut);
  }
}
