package lamport.translator.system;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import lamport.translator.expr.Atom.Symbol;
import lamport.translator.expr.Expr;
import lamport.translator.expr.StateVariable;
import lamport.translator.heap.VariableSet;
import lamport.translator.system.Transition.Emission;

/** Gives each message the stamp of its send, as the checker does for the Clock Condition. */
final class SendStamps {
  private SendStamps() {}

  /** Returns the part with the stamp. That is one of the message's own, if one always has it. */
  static StateVariable add(List<Transition> transitions, VariableSet parts) {
    for (StateVariable part : parts.all()) {
      if (!part.isFinite() && transitions.stream().allMatch(step -> alwaysHasStamp(step, part))) {
        return part;
      }
    }
    StateVariable ghost = parts.named(".(time of sending)");
    transitions.replaceAll(
        step -> {
          List<Emission> stamped = new ArrayList<>();
          for (Emission send : step.sends()) {
            Map<StateVariable, Expr> content = new LinkedHashMap<>(send.parts());
            content.put(ghost, stampOf(step, send, ghost));
            stamped.add(new Emission(send.guard(), send.kind(), content, send.time()));
          }
          return step.withMessages(step.received(), stamped);
        });
    return ghost;
  }

  private static boolean alwaysHasStamp(Transition step, StateVariable part) {
    return step.sends().stream()
        .allMatch(
            send ->
                send.guard().implies(stampOf(step, send, part).equalTo(send.part(part))).isTrue());
  }

  /** A step may tick before each send, or once at its end. */
  private static Expr stampOf(Transition step, Emission send, StateVariable part) {
    Expr hasTicked = step.timeBefore().lessThan(send.time());
    if (step.trigger() == Trigger.RECEIVE) {
      hasTicked = hasTicked.and(send.guard().table.read(part, Symbol.SELF).lessThan(send.time()));
    }
    return hasTicked.choose(send.time(), step.timeAfter());
  }
}
