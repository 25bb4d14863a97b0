package lamport.translator.bytecode;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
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
import org.checkerframework.checker.nullness.qual.Nullable;

/** A variable that one turn of a loop passes on to the next. */
final class CarriedValue {
  /** What the loop does with it. They are tried in this order. */
  private enum Accumulation {
    /** A boolean that turns can flip in one direction only. */
    FLAG,
    /** A number to which turns add constants. */
    TALLY,
    /** Only the turn of one process changes it, as in a search for that process's entry. */
    FOUND,
    /** It belongs to the best candidate of a {@link MinimumSearch}. */
    BEST,
    /** Anything else. Its value is unknown. */
    OTHER
  }

  /** The process whose turn changes a {@link Accumulation#FOUND} value, and what it makes of it. */
  private record OnlyChange(Expr process, Symbolic value) {}

  final Symbolic initial;

  /** Stands for its value at the start of the turn, or for whether it has been found by then. */
  final Symbol symbol;

  private final ExprTable table;
  private final Symbol turn;
  private final Opaque unknown;
  private final @Nullable OnlyChange onlyChange;
  private final MinimumSearch search;
  private final Symbolic ofTurn;
  private Accumulation accumulation;

  /** For each amount, when the turn adds it to the symbol. A flag that turns false adds -1. */
  private final Map<Long, Expr> additions = new LinkedHashMap<>();

  /**
   * {@code afterTurn} is what a turn makes of the slot's present value, where another turn follows.
   */
  CarriedValue(
      Machine machine,
      HeapSlot slot,
      Symbol turn,
      Symbolic afterTurn,
      Expr goesOn,
      MinimumSearch search) {
    this.search = search;
    ofTurn = search.valueOfTurn(slot.value, afterTurn.given(goesOn));
    this.turn = turn;
    table = machine.table;
    initial = slot.value;
    symbol = table.newSymbol(false);
    unknown =
        machine.opaque(
            "this loop carries "
                + slot.name
                + " from one turn to the next. A loop may count, set a flag, or keep the least request so far.");
    OnlyChange found = null;
    for (Symbol candidate : List.of(Symbol.PEER, Symbol.SELF)) {
      Expr process = table.of(candidate);
      Expr inOtherTurns = goesOn.and(table.of(turn).equalTo(process).not());
      if (afterTurn.given(inOtherTurns).equals(initial.given(inOtherTurns))) {
        found = new OnlyChange(process, afterTurn.given(goesOn).with(turn, process));
      }
    }
    onlyChange = found;
    if (initial instanceof Scalar scalar
        && scalar.expr().leaves().stream().noneMatch(ValueLayout::isHuge)) {
      accumulation = scalar.expr().isTruthValue() ? Accumulation.FLAG : Accumulation.TALLY;
    } else {
      accumulation = found != null ? Accumulation.FOUND : Accumulation.BEST;
    }
  }

  Symbolic atStartOfTurn() {
    if (accumulation == Accumulation.FOUND && onlyChange != null) {
      return Symbolic.choose(isSet().and(isTurnOf(onlyChange).not()), onlyChange.value, initial);
    }
    return switch (accumulation) {
      case FLAG -> new Scalar(isSet());
      case TALLY -> new Scalar(table.of(symbol), true);
      case BEST -> search.atStartOfTurn(initial, ofTurn);
      default -> unknown;
    };
  }

  /**
   * Whether a turn leaves it as was assumed. If not, the next accumulation is assumed from now on.
   *
   * @param goesOn the condition under which another turn follows
   * @param carried the symbols of all the loop's carried values
   */
  boolean fits(Symbolic after, Expr goesOn, List<Symbol> carried) {
    additions.clear();
    Predicate<Expr> dependsOnCarried =
        value ->
            carried.stream().anyMatch(value::mentions)
                || (accumulation != Accumulation.BEST && search.isMentionedIn(value));
    boolean fits =
        switch (accumulation) {
          case OTHER -> true;
          case BEST -> search.fits(initial, ofTurn, after, goesOn, dependsOnCarried);
          case FOUND ->
              onlyChange != null
                  && isFound(onlyChange, after, goesOn)
                  && !onlyChange.value.contains(dependsOnCarried, any -> false);
          default ->
              after instanceof Scalar scalar
                  && findAdditions(scalar.expr().given(goesOn), goesOn)
                  && additions.values().stream().noneMatch(dependsOnCarried);
        };
    if (!fits) {
      giveUp();
    }
    return fits;
  }

  boolean isOfSearch() {
    return accumulation == Accumulation.BEST;
  }

  private void giveUp() {
    accumulation = Accumulation.values()[accumulation.ordinal() + 1];
    accumulation =
        accumulation == Accumulation.FOUND && onlyChange == null ? Accumulation.BEST : accumulation;
  }

  /**
   * What the symbol is after some of the turns.
   *
   * @param count how many of those turns meet a condition
   * @param exists whether any of them does
   */
  Expr symbolAfter(UnaryOperator<Expr> count, UnaryOperator<Expr> exists) {
    Expr value =
        accumulation != Accumulation.FOUND && initial instanceof Scalar scalar
            ? scalar.expr()
            : table.of(0);
    for (Map.Entry<Long, Expr> addition : additions.entrySet()) {
      value =
          accumulation == Accumulation.TALLY
              ? value.plus(count.apply(addition.getValue()).times(addition.getKey()))
              : exists.apply(addition.getValue()).choose(table.truth(addition.getKey() > 0), value);
    }
    return value;
  }

  /** Its value after the loop, given the symbol's. */
  Symbolic atEnd(Expr symbolValue, Expr isVisited, int direction) {
    if (accumulation == Accumulation.BEST) {
      return search.atEnd(initial, ofTurn, isVisited, direction);
    } else if (accumulation == Accumulation.FOUND && onlyChange != null) {
      return Symbolic.choose(symbolValue, onlyChange.value, initial);
    }
    return accumulation == Accumulation.OTHER
        ? unknown
        : new Scalar(symbolValue, accumulation == Accumulation.TALLY);
  }

  private boolean isFound(OnlyChange change, Symbolic after, Expr goesOn) {
    Expr inOtherTurns = goesOn.and(isTurnOf(change).not());
    additions.put(1L, isTurnOf(change));
    return after.given(inOtherTurns).equals(atStartOfTurn().given(inOtherTurns))
        && after.given(goesOn).with(turn, change.process).equals(change.value);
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

  private Expr isTurnOf(OnlyChange change) {
    return table.of(turn).equalTo(change.process);
  }

  private Expr isSet() {
    return table.of(symbol).equalTo(0).not();
  }
}
