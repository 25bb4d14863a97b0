package lamport.translator.system;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import lamport.translator.bytecode.StepEffects.SymbolicSend;
import lamport.translator.expr.Atom.Symbol;
import lamport.translator.expr.Expr;
import lamport.translator.expr.ExprTable;
import lamport.translator.expr.StateVariable;
import lamport.translator.heap.CodeLine;
import lamport.translator.heap.Untranslatable;
import lamport.translator.heap.ValueLayout;
import lamport.translator.heap.VariableSet;
import lamport.translator.system.SymbolicProcess.StepOutcome;
import lamport.translator.system.Transition.Emission;
import org.checkerframework.checker.nullness.qual.Nullable;

/** Writes what the steps did in terms of variables, with one receipt for each kind of message. */
final class TransitionBuilder {
  private static final int MOST_KINDS = 12;

  private final ExprTable table;
  private final ValueLayout stateLayout;
  private final ValueLayout messageLayout;
  private final VariableSet variables;
  private final VariableSet parts;

  /** What is written for a variable whose field a step leaves alone. */
  private final Map<StateVariable, Expr> unchanged = new LinkedHashMap<>();

  /** The constants of each kind of message that is sent. */
  private final List<Map<StateVariable, Long>> kinds = new ArrayList<>();

  private boolean hasApplicationKind;

  TransitionBuilder(
      ExprTable table,
      ValueLayout stateLayout,
      ValueLayout messageLayout,
      VariableSet variables,
      VariableSet parts) {
    this.table = table;
    this.stateLayout = stateLayout;
    this.messageLayout = messageLayout;
    this.variables = variables;
    this.parts = parts;
    stateLayout.write(stateLayout.read(variables, table), table.of(1), variables, unchanged);
  }

  List<Transition> build(List<StepOutcome> ownSteps, @Nullable StepOutcome receipt) {
    List<Transition> transitions = new ArrayList<>();
    ownSteps.forEach(step -> transitions.add(transition(step, -1, Map.of())));
    // A receipt may send further kinds, which makes the list longer.
    for (int kind = 0; receipt != null && kind < kinds.size(); kind++) {
      transitions.add(transition(receipt, kind, kinds.get(kind)));
    }
    return transitions;
  }

  List<Transition> buildApplication(StepOutcome send, StepOutcome receipt, StateVariable stamp) {
    hasApplicationKind = true;
    Expr isPeer = table.of(Symbol.INDEX).equalTo(table.of(Symbol.PEER));
    Emission message =
        new Emission(
            isPeer, kinds.size(), Map.of(stamp, closed(send.result(), send)), send.timeAfter());
    if (send.result().leaves().stream()
        .anyMatch(sum -> ValueLayout.isHuge(sum) || ValueLayout.isDifference(sum))) {
      throw new Untranslatable(
          send.line(), "onAppSend returns a number that may overflow. Return the clock's time.");
    }
    return List.of(
        transition(send, -1, Map.of()).withMessages(-1, List.of(message)),
        transition(receipt, kinds.size(), Map.of()));
  }

  /** Each kind is named by as few of its constants as tell it from the others. */
  List<MessageKind> kinds() {
    List<StateVariable> telling = new ArrayList<>(finiteParts());
    for (int at = telling.size() - 1; at >= 0; at--) {
      StateVariable dropped = telling.remove(at);
      if (kinds.stream().map(kind -> nameOf(kind, telling)).distinct().count() < kinds.size()) {
        telling.add(at, dropped);
      }
    }
    List<MessageKind> named = new ArrayList<>();
    kinds.forEach(kind -> named.add(new MessageKind(nameOf(kind, telling), kind, false)));
    if (hasApplicationKind) {
      named.add(new MessageKind("app", Map.of(), true));
    }
    return named;
  }

  private static String nameOf(Map<StateVariable, Long> kind, List<StateVariable> telling) {
    List<String> words = new ArrayList<>();
    for (StateVariable part : telling) {
      String value = part.values().get(kind.getOrDefault(part, 0L).intValue());
      String field = part.name().replaceFirst(".*\\.", "");
      words.add(
          value.matches("true|false|-?\\d+") && !field.isEmpty() ? field + "=" + value : value);
    }
    return words.size() == 1 && !words.get(0).contains("=")
        ? words.get(0)
        : "(" + (words.isEmpty() ? "message" : String.join(", ", words)) + ")";
  }

  private Transition transition(
      StepOutcome step, int received, Map<StateVariable, Long> constants) {
    UnaryOperator<Expr> ofKind =
        value ->
            closed(value, step)
                .withValues(
                    part -> constants.containsKey(part) ? table.of(constants.get(part)) : null);
    Trigger trigger = step.trigger();
    Map<StateVariable, Expr> next = new LinkedHashMap<>();
    stateLayout.write(step.state(), table.of(1), variables, next);
    variables.all().forEach(variable -> next.putIfAbsent(variable, table.of(0)));
    next.remove(MutexSystem.PHASE);
    Expr isInPhase = table.of(1);
    if (trigger == Trigger.START) {
      next.put(
          MutexSystem.PHASE,
          step.answer().choose(table.of(MutexSystem.HOLDING), table.of(MutexSystem.IDLE)));
    } else if (!trigger.hasPeer()) {
      int phase = trigger.ordinal() - Trigger.REQUEST.ordinal();
      isInPhase = table.read(MutexSystem.PHASE, Symbol.SELF).equalTo(phase);
      next.put(MutexSystem.PHASE, table.of((phase + 1) % 3));
    }
    List<Emission> sends = new ArrayList<>();
    for (SymbolicSend send : step.effects().sends) {
      Map<StateVariable, Expr> content = new LinkedHashMap<>();
      messageLayout.write(send.message().given(send.guard()), table.of(1), parts, content);
      Emission whole = new Emission(send.guard(), -1, content, send.time()).map(ofKind);
      splitByKind(whole, whole.guard(), new LinkedHashMap<>(), sends, send.line());
    }
    Expr isAllowed = trigger == Trigger.START ? table.of(1) : step.answer();
    Transition transition =
        new Transition(
                trigger,
                received,
                isInPhase,
                isAllowed,
                next,
                sends,
                step.timeBefore(),
                step.timeAfter(),
                step.effects().sideConditions,
                step.effects().lines)
            .map(ofKind);
    if (trigger != Trigger.START) {
      transition
          .next()
          .entrySet()
          .removeIf(update -> update.getValue().equals(unchanged.get(update.getKey())));
    }
    return transition;
  }

  /** Adds an emission for each combination of constants that the message can have. */
  private void splitByKind(
      Emission whole,
      Expr guard,
      Map<StateVariable, Long> constants,
      List<Emission> sends,
      CodeLine line) {
    List<StateVariable> finite = finiteParts();
    if (guard.isFalse()) {
      return;
    } else if (constants.size() < finite.size()) {
      StateVariable part = finite.get(constants.size());
      for (long value = 0; value < part.values().size(); value++) {
        Map<StateVariable, Long> more = new LinkedHashMap<>(constants);
        more.put(part, value);
        splitByKind(whole, guard.and(whole.part(part).equalTo(value)), more, sends, line);
      }
      return;
    }
    if (!kinds.contains(constants)) {
      kinds.add(constants);
    }
    if (kinds.size() > MOST_KINDS) {
      throw new Untranslatable(
          line,
          "the flags and enums in a message make more than "
              + MOST_KINDS
              + " kinds of message. Send fewer.");
    }
    sends.add(new Emission(guard, kinds.indexOf(constants), whole.parts(), whole.time()));
  }

  private List<StateVariable> finiteParts() {
    return parts.all().stream().filter(StateVariable::isFinite).toList();
  }

  /** A symbol that stands for a loop's turn must not be left over. */
  private static Expr closed(Expr value, StepOutcome step) {
    if (value.atoms().stream()
        .anyMatch(atom -> atom instanceof Symbol symbol && symbol.slot() < 0)) {
      throw new Untranslatable(
          step.line(),
          "a step depends on how far a loop has got. Let each turn use only its own process.");
    }
    return value;
  }
}
