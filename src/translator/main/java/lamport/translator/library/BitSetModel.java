package lamport.translator.library;

import lamport.translator.bytecode.LibraryModel.ModelledCall;
import lamport.translator.bytecode.Machine;
import lamport.translator.bytecode.Uncovered;
import lamport.translator.expr.Atom.Symbol;
import lamport.translator.expr.Expr;
import lamport.translator.expr.ExprTable;
import lamport.translator.heap.Symbolic;
import lamport.translator.heap.Symbolic.Scalar;
import org.checkerframework.checker.nullness.qual.Nullable;

/** A bit set with a bit for each process. It is kept as a set of ids is. */
record BitSetModel(ProcessTable table) {
  @Nullable Symbolic call(ModelledCall call) {
    Machine machine = table.machine();
    ExprTable exprs = machine.table;
    Expr index = exprs.of(Symbol.INDEX);
    Expr first =
        call.descriptor().startsWith("(I") ? machine.number(call.argument(0)) : exprs.of(0);
    machine.throwIf(first.lessThan(exprs.of(0)), "IndexOutOfBoundsException");
    switch (call.name() + call.descriptor().replaceFirst("\\).*", ")")) {
      case "<init>()", "<init>(I)" -> table.initialize(machine.nothing());
      case "set(I)" -> table.set(first, table.key(first));
      case "clear(I)" ->
          machine.onlyIf(
              machine.isNoProcess(first).not(), () -> table.set(first, machine.nothing()));
      case "set(IZ)" ->
          table.set(
              first,
              Symbolic.choose(
                  machine.isTrue(call.argument(1)), table.key(first), machine.nothing()));
      case "set(II)" -> {
        Expr end = machine.number(call.argument(1));
        machine.throwIf(end.lessThan(first), "IndexOutOfBoundsException");
        machine.exclude(exprs.of(Symbol.N).lessThan(end), Uncovered.CELL_OF_NO_PROCESS);
        Expr isInRange = index.lessThan(first).not().and(index.lessThan(end));
        table.setAll(Symbolic.choose(isInRange, table.key(index), table.allCells()));
      }
      case "get(I)" -> {
        return new Scalar(table.has(first));
      }
      case "cardinality()" -> {
        return new Scalar(table.members().size());
      }
      case "nextSetBit(I)" -> {
        return new Scalar(machine.driver.nextSetBit(table.members(), first));
      }
      case "stream()" -> {
        return new StreamModel(machine).of(call, table);
      }
      default -> {
        // A bit set's size() is its capacity, and not its number of members.
        return call.name().equals("size") ? null : table.call(call);
      }
    }
    return Symbolic.NONE;
  }
}
