package lamport.translator.system;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import lamport.translator.bytecode.StepEffects.SideCondition;
import lamport.translator.expr.Expr;
import lamport.translator.expr.StateVariable;
import lamport.translator.heap.CodeLine;

/**
 * One kind of step of one process.
 *
 * @param received the number of the kind of message that it takes, or -1
 * @param isInPhase the condition on the phase
 * @param isAllowed the answer of {@code mayRequest} or {@code mayEnter}, and otherwise true
 * @param next the new value of each variable that it may change
 * @param timeBefore what {@code time()} returns, or 0 without a clock
 * @param sideConditions these apply in the right phase, even where the step is not allowed
 * @param lines the condition under which each line runs
 */
public record Transition(
    Trigger trigger,
    int received,
    Expr isInPhase,
    Expr isAllowed,
    Map<StateVariable, Expr> next,
    List<Emission> sends,
    Expr timeBefore,
    Expr timeAfter,
    List<SideCondition> sideConditions,
    Map<CodeLine, Expr> lines) {
  /**
   * A message to each process that meets the guard, in terms of {@link Symbol#INDEX}.
   *
   * @param parts its numbers; those that are left out are 0
   * @param time what the sender's clock reads at that moment
   */
  public record Emission(Expr guard, int kind, Map<StateVariable, Expr> parts, Expr time) {
    public Expr part(StateVariable variable) {
      return parts.getOrDefault(variable, guard.table.of(0));
    }

    Emission map(UnaryOperator<Expr> change) {
      return new Emission(change.apply(guard), kind, mapValues(parts, change), change.apply(time));
    }
  }

  /** An expression's value after the step, in terms of the state before it. */
  public Expr after(Expr value) {
    return value.withValues(next::get);
  }

  Transition map(UnaryOperator<Expr> change) {
    Map<CodeLine, Expr> reached = mapValues(lines, change);
    reached.values().removeIf(Expr::isFalse);
    return new Transition(
        trigger,
        received,
        change.apply(isInPhase),
        change.apply(isAllowed),
        mapValues(next, change),
        sends.stream().map(send -> send.map(change)).filter(send -> !send.guard.isFalse()).toList(),
        change.apply(timeBefore),
        change.apply(timeAfter),
        sideConditions.stream()
            .map(side -> side.map(change))
            .filter(side -> !side.isBroken().isFalse())
            .toList(),
        reached);
  }

  Transition withMessages(int kind, List<Emission> otherSends) {
    return new Transition(
        trigger,
        kind,
        isInPhase,
        isAllowed,
        next,
        otherSends,
        timeBefore,
        timeAfter,
        sideConditions,
        lines);
  }

  Transition withUpdates(Map<StateVariable, Expr> otherNext, List<SideCondition> otherConditions) {
    return new Transition(
        trigger,
        received,
        isInPhase,
        isAllowed,
        otherNext,
        sends,
        timeBefore,
        timeAfter,
        otherConditions,
        lines);
  }

  /**
   * What decides whether the step is taken, whether it fails, and who gets which kind of message.
   */
  public List<Expr> conditions() {
    List<Expr> all = new ArrayList<>(List.of(isInPhase, isAllowed));
    sideConditions.forEach(side -> all.add(side.isBroken()));
    sends.forEach(send -> all.add(send.guard));
    return all;
  }

  private static <K> Map<K, Expr> mapValues(Map<K, Expr> values, UnaryOperator<Expr> change) {
    Map<K, Expr> changed = new LinkedHashMap<>();
    values.forEach((key, value) -> changed.put(key, change.apply(value)));
    return changed;
  }
}
