package lamport.translator.bytecode;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import lamport.translator.expr.Atom.Symbol;
import lamport.translator.expr.Expr;
import lamport.translator.expr.ExprTable;
import lamport.translator.expr.Linear;
import lamport.translator.heap.HeapSlot;
import lamport.translator.heap.Symbolic;
import lamport.translator.heap.Symbolic.Opaque;
import lamport.translator.heap.Symbolic.Scalar;
import lamport.translator.heap.ValueLayout;

/** A variable that one turn of a loop passes on to the next. */
final class CarriedValue {
  /** What the loop does with it, from the most to the least special. */
  private enum Accumulation {
    /** A boolean that turns can flip in one direction only. */
    FLAG,
    /** A number to which turns add constants. */
    TALLY,
    /** Anything else. Its value is unknown. */
    OTHER
  }

  final Symbolic initial;

  /** Stands for its value at the start of the turn. */
  final Symbol symbol;

  private final ExprTable table;
  private final Opaque unknown;
  private Accumulation accumulation;

  /** For each amount, when the turn adds it. A flag that turns false counts as adding -1. */
  private final Map<Long, Expr> additions = new LinkedHashMap<>();

  CarriedValue(Machine machine, HeapSlot slot) {
    table = machine.table;
    initial = slot.value;
    symbol = table.newSymbol(false);
    unknown =
        machine.opaque(
            "this loop carries "
                + slot.name
                + " from one turn to the next. A loop may count, or set a flag. To find out who is"
                + " first, compare your own request with each of the others.");
    if (initial instanceof Scalar scalar
        && scalar.expr().leaves().stream().noneMatch(ValueLayout::isHuge)) {
      accumulation = scalar.expr().isTruthValue() ? Accumulation.FLAG : Accumulation.TALLY;
    } else {
      accumulation = Accumulation.OTHER;
    }
  }

  Symbolic atStartOfTurn() {
    return switch (accumulation) {
      case FLAG -> new Scalar(isSet());
      case TALLY -> new Scalar(table.of(symbol), true);
      case OTHER -> unknown;
    };
  }

  /**
   * Whether a turn leaves it as was assumed. If not, it is from now on taken for something less
   * special.
   *
   * @param goesOn the condition under which another turn follows
   * @param carried the symbols of all the loop's carried values
   */
  boolean fits(Symbolic after, Expr goesOn, List<Symbol> carried) {
    additions.clear();
    if (accumulation == Accumulation.OTHER) {
      return true;
    } else if (after instanceof Scalar scalar
        && findAdditions(scalar.expr().given(goesOn), goesOn)
        && additions.values().stream()
            .noneMatch(when -> carried.stream().anyMatch(when::mentions))) {
      return true;
    }
    accumulation = accumulation == Accumulation.FLAG ? Accumulation.TALLY : Accumulation.OTHER;
    return false;
  }

  /** Its value after some of the turns. The function counts those of them that meet a condition. */
  Symbolic after(UnaryOperator<Expr> count, UnaryOperator<Expr> exists) {
    if (accumulation == Accumulation.OTHER) {
      return unknown;
    }
    Expr value = ((Scalar) initial).expr();
    for (Map.Entry<Long, Expr> addition : additions.entrySet()) {
      value =
          accumulation == Accumulation.FLAG
              ? exists.apply(addition.getValue()).choose(table.truth(addition.getKey() > 0), value)
              : value.plus(count.apply(addition.getValue()).times(addition.getKey()));
    }
    return new Scalar(value, accumulation == Accumulation.TALLY);
  }

  private boolean findAdditions(Expr after, Expr goesOn) {
    if (after.leaves().stream().anyMatch(ValueLayout::isHuge)) {
      return false;
    } else if (accumulation == Accumulation.TALLY) {
      Expr added = after.minus(table.of(symbol));
      for (Linear amount : added.leaves()) {
        if (!amount.isConstant()) {
          return false;
        } else if (amount.constant != 0) {
          additions.put(amount.constant, added.equalTo(amount.constant));
        }
      }
      return true;
    } else if (!after.isTruthValue()) {
      return false;
    } else if (goesOn.and(isSet().not()).and(after).isFalse()) {
      additions.put(-1L, after.with(symbol, table.of(1)).not());
      return true;
    }
    additions.put(1L, after.with(symbol, table.of(0)));
    return goesOn.and(isSet()).implies(after).isTrue();
  }

  private Expr isSet() {
    return table.of(symbol).equalTo(0).not();
  }
}
