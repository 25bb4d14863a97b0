package lamport.translator.system;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.UnaryOperator;
import lamport.translator.bytecode.StepEffects.SideCondition;
import lamport.translator.expr.Atom;
import lamport.translator.expr.Atom.Aggregate;
import lamport.translator.expr.Atom.Read;
import lamport.translator.expr.Atom.Reduction;
import lamport.translator.expr.Atom.Symbol;
import lamport.translator.expr.Expr;
import lamport.translator.expr.ExprTable;
import lamport.translator.expr.Linear;
import lamport.translator.expr.Quantifiers;
import lamport.translator.expr.StateVariable;
import lamport.translator.heap.CodeLine;
import org.checkerframework.checker.nullness.qual.Nullable;

/**
 * Replaces a counter of replies by the set of the processes that it has counted. That is exact if
 * nobody is counted twice, which becomes a side condition.
 */
final class CountedSets {
  private final ExprTable table;
  private final Linear counter;
  private final StateVariable set;

  private CountedSets(ExprTable table, StateVariable counter, StateVariable set) {
    this.table = table;
    this.counter = Linear.of(new Read(counter, null));
    this.set = set;
  }

  /** The map has the line on which a receipt assigns each field, by the field's name. */
  static MutexSystem replaceCounters(MutexSystem original, Map<String, CodeLine> assignments) {
    MutexSystem system = original;
    for (StateVariable variable : original.relevant(true)) {
      if (!variable.isFinite() && !variable.isPerProcess() && !variable.isInMessage()) {
        // The set takes the counter's slot.
        StateVariable set =
            new StateVariable(
                variable.name() + " counts %", StateVariable.TRUTH, false, variable.slot());
        CountedSets replacement = new CountedSets(system.table(), variable, set);
        CodeLine line = assignments.get(variable.name().replaceAll(".*[.\\[]|]", ""));
        if (line != null && replacement.isCounter(system, variable)) {
          system = replacement.replace(system, variable, line);
        }
      }
    }
    return system;
  }

  /**
   * A counter moves by one on a receipt, and some step starts it afresh. A clock never does that.
   */
  private boolean isCounter(MutexSystem system, StateVariable variable) {
    boolean countsReceipts = false;
    boolean restarts = false;
    boolean goesDown = false;
    for (Transition step : system.transitions()) {
      Expr next = step.next().get(variable);
      for (Linear value : next == null ? Set.<Linear>of() : next.leaves()) {
        if (members(value, step) == null) {
          return false;
        }
        countsReceipts |= step.trigger() == Trigger.RECEIVE && change(value) != 0;
        restarts |=
            step.trigger() != Trigger.START && !value.coefficients.equals(counter.coefficients);
        goesDown |= change(value) < 0;
      }
    }
    return countsReceipts && (restarts || goesDown);
  }

  private MutexSystem replace(MutexSystem system, StateVariable variable, CodeLine line) {
    Symbol process = table.newSymbol(true);
    Expr size = Quantifiers.count(process, table.read(set, process));
    UnaryOperator<Expr> inTermsOfSet =
        value -> value.withValues(one -> one.equals(variable) ? size : null);
    List<Transition> transitions = new ArrayList<>();
    for (Transition step : system.transitions()) {
      Map<StateVariable, Expr> next = new LinkedHashMap<>(step.next());
      List<SideCondition> conditions = new ArrayList<>(step.sideConditions());
      Expr count = next.remove(variable);
      if (count != null) {
        next.put(set, count.mapLeaves(value -> Objects.requireNonNull(members(value, step))));
        Expr isCounted = table.read(set, countedIn(step));
        Expr isTwice =
            count.mapLeaves(
                value ->
                    change(value) == 0
                        ? table.of(0)
                        : isCounted.equalTo(change(value) > 0 ? 1 : 0));
        conditions.add(
            new SideCondition(
                isTwice.and(step.isAllowed()),
                line,
                "counts a process a second time in " + variable.name().substring(1),
                "Keep a set of the processes instead."));
      }
      transitions.add(step.withUpdates(next, conditions).map(inTermsOfSet));
    }
    List<StateVariable> variables = new ArrayList<>(system.variables());
    variables.set(set.slot(), set);
    return new MutexSystem(
        table,
        variables,
        system.parts(),
        system.kinds(),
        transitions,
        system.sendStamp(),
        system.state().map(inTermsOfSet),
        system.message());
  }

  /** A set with as many members as the counter's new value, or null if there is no obvious one. */
  private @Nullable Expr members(Linear value, Transition step) {
    Expr index = table.of(Symbol.INDEX);
    Expr isCounted = index.equalTo(table.of(countedIn(step)));
    Expr old = table.read(set, Symbol.INDEX);
    if (value.equals(counter) || change(value) != 0) {
      return change(value) == 0 ? old : isCounted.choose(table.truth(change(value) > 0), old);
    } else if (value.equals(Linear.of(0)) || value.equals(Linear.of(Symbol.N))) {
      return table.truth(!value.isConstant());
    } else if (value.equals(Linear.of(1))) {
      return isCounted;
    } else if (value.equals(Linear.of(Symbol.N).plus(-1))) {
      return index.equalTo(table.of(Symbol.SELF)).not();
    }
    for (Atom atom : value.coefficients.keySet()) {
      if (atom instanceof Aggregate count
          && count.reduction() == Reduction.COUNT
          && value.equals(Linear.of(atom))) {
        return count.condition().with(count.bound(), index);
      }
    }
    return null;
  }

  /** 1 or -1 if the value is the counter plus that, and otherwise 0. */
  private int change(Linear value) {
    return value.equals(counter.plus(1)) ? 1 : value.equals(counter.plus(-1)) ? -1 : 0;
  }

  private static Symbol countedIn(Transition step) {
    return step.trigger() == Trigger.RECEIVE ? Symbol.PEER : Symbol.SELF;
  }
}
