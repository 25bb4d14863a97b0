package lamport.translator.library;

import lamport.translator.bytecode.CellSet;
import lamport.translator.bytecode.LibraryModel.ModelledCall;
import lamport.translator.bytecode.Machine;
import lamport.translator.expr.Expr;
import lamport.translator.heap.HeapObject;
import lamport.translator.heap.ObjectType;
import lamport.translator.heap.ObjectType.ShortLived;
import lamport.translator.heap.Referent;
import lamport.translator.heap.StateTree;
import lamport.translator.heap.Symbolic;
import lamport.translator.heap.Symbolic.Scalar;
import lamport.translator.heap.SymbolicHeap;
import org.checkerframework.checker.nullness.qual.Nullable;

/** An iterator, which takes its elements out of a copy of the collection's cells. */
record IteratorModel(Machine machine, HeapObject iterator) {
  private static final String SOURCE = "#source";

  /** The variant of an iterator's type. */
  enum Iteration implements ShortLived {
    IN_ANY_ORDER
  }

  static Symbolic over(ProcessTable table, Symbolic source) {
    SymbolicHeap heap = table.machine().heap;
    HeapObject iterator =
        heap.newObject(new ObjectType("java/util/Iterator", Iteration.IN_ANY_ORDER));
    heap.addField(iterator, SOURCE, source);
    heap.addField(iterator, Referent.CELLS, table.allCells());
    heap.addField(iterator, StateTree.VERSION, new Scalar(table.version()));
    return table.machine().reference(iterator);
  }

  @Nullable Symbolic call(ModelledCall call) {
    if (!call.signature().matches("(hasNext|next|remove)/0")) {
      return null;
    }
    return machine.dereference(
        iterator.slot(SOURCE).value, source -> call(call.name(), ProcessTable.of(machine, source)));
  }

  private Symbolic call(String method, ProcessTable source) {
    CellSet remaining = new CellSet(machine, iterator.slot(Referent.CELLS));
    source.requireUnchangedSince(
        machine.number(machine.objects().get(iterator, StateTree.VERSION)));
    if (method.equals("hasNext")) {
      return new Scalar(
          machine.driver.isDraining(remaining) ? machine.table.of(1) : remaining.hasAny());
    }
    Expr process =
        method.equals("next") ? machine.driver.head(remaining) : machine.driver.taken(remaining);
    if (process == null) {
      throw machine.heap.refusal(
          "the protocol depends on the order of a collection. Go through all of it, with for (x : set).");
    } else if (method.equals("next")) {
      machine.heap.writeCell(remaining.cells(), process, machine.nothing());
      return source.element(process);
    }
    machine.throwIf(source.members().has(process).not(), "IllegalStateException");
    machine.throwIf(
        machine.table.truth(source.is("CopyOnWrite.*")), "UnsupportedOperationException");
    Expr expected = machine.number(machine.objects().get(iterator, StateTree.VERSION));
    Expr before = source.version();
    source.set(process, machine.nothing());
    return machine
        .objects()
        .put(
            iterator, StateTree.VERSION, new Scalar(expected.plus(source.version().minus(before))));
  }
}
