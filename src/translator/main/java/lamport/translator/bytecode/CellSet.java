package lamport.translator.bytecode;

import lamport.translator.expr.Atom.Symbol;
import lamport.translator.expr.Expr;
import lamport.translator.expr.ExprTable;
import lamport.translator.expr.Quantifiers;
import lamport.translator.heap.HeapSlot;
import lamport.translator.heap.Symbolic;

/** The cells of a collection, seen as the set of the processes whose cell is not null. */
public record CellSet(Machine machine, HeapSlot cells) {
  public Symbolic at(Expr process) {
    return machine.heap.readCell(cells, process);
  }

  public Expr has(Expr process) {
    return machine.isNull(at(process)).not();
  }

  public Expr hasAny() {
    Symbol process = machine.table.newSymbol(true);
    return Quantifiers.exists(process, has(machine.table.of(process)));
  }

  public Expr size() {
    Symbol process = machine.table.newSymbol(true);
    return Quantifiers.count(process, has(machine.table.of(process)));
  }

  /** The lowest member from a given id on, or -1. */
  public Expr next(Expr from) {
    ExprTable table = machine.table;
    Symbol process = table.newSymbol(true);
    Symbol lower = table.newSymbol(true);
    Expr fits = has(table.of(process)).and(table.of(process).lessThan(from).not());
    Expr hasLower =
        Quantifiers.exists(
            lower,
            fits.with(process, table.of(lower)).and(table.of(lower).lessThan(table.of(process))));
    return Quantifiers.exists(process, fits)
        .choose(Quantifiers.theOne(process, fits.and(hasLower.not())), table.of(-1));
  }
}
