package lamport.translator.library;

import java.util.List;
import java.util.function.Supplier;
import lamport.translator.bytecode.Machine;
import lamport.translator.bytecode.Speculation;
import lamport.translator.bytecode.StepEffects.SideCondition;
import lamport.translator.expr.Atom.Symbol;
import lamport.translator.expr.Expr;
import lamport.translator.expr.Quantifiers;
import lamport.translator.heap.Symbolic;
import lamport.translator.heap.Symbolic.Scalar;
import lamport.translator.heap.SymbolicHeap.SlotAccess;

/**
 * Calls {@code equals} or a comparator on elements that stand for any of a collection's. Only a
 * comparator whose order is used at once may read fields that can change.
 */
record ElementTests(Machine machine, boolean mayReadFields) {
  /**
   * Runs the call where a condition holds, and returns its number.
   *
   * @param free the symbols for the processes whose elements it is given
   */
  Expr run(List<Symbol> free, Expr condition, Supplier<Symbolic> call) {
    Speculation trial = new Speculation(machine);
    Symbolic result;
    try (trial) {
      result =
          machine.when(
              condition,
              () -> new Scalar(machine.number(machine.table.forEachValueOf(free, call))));
    }
    List<SlotAccess> accesses = trial.accessesToOlderSlots();
    if (accesses.stream().anyMatch(access -> !mayReadFields || access.overwritten() != null)
        || !trial.effects.sends.isEmpty()) {
      throw machine.heap.refusal(
          "elements are compared by something that can change. Compare only their own fields.");
    }
    machine.heap.accesses.addAll(accesses);
    for (SideCondition side : trial.effects.sideConditions) {
      machine.effects.sideConditions.add(side.map(isBroken -> forSome(free, isBroken)));
    }
    return machine.number(result);
  }

  static Expr forSome(List<Symbol> processes, Expr condition) {
    Expr result = condition;
    for (Symbol process : processes) {
      result = Quantifiers.exists(process, result);
    }
    return result;
  }
}
