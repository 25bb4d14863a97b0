package lamport.translator.system;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import lamport.translator.expr.Atom;
import lamport.translator.expr.Atom.Read;
import lamport.translator.expr.Atom.Symbol;
import lamport.translator.expr.Expr;
import lamport.translator.expr.ExprTable;
import lamport.translator.expr.StateVariable;
import lamport.translator.heap.Symbolic;
import lamport.translator.system.Transition.Emission;
import org.checkerframework.checker.nullness.qual.Nullable;

/**
 * What a mutex class does, as expressions.
 *
 * @param variables those of one process, by slot
 * @param parts those of a message, by slot
 * @param transitions the start comes first
 * @param sendStamp the part with the stamp of a message's send; null without {@code Clocked}
 * @param state the process's object, in terms of its variables
 * @param message a message as its receiver sees it, in terms of its parts
 */
public record MutexSystem(
    ExprTable table,
    List<StateVariable> variables,
    List<StateVariable> parts,
    List<MessageKind> kinds,
    List<Transition> transitions,
    @Nullable StateVariable sendStamp,
    Symbolic state,
    Symbolic message) {
  /** The checker keeps the phase, so every process has it, as its first variable. */
  public static final StateVariable PHASE =
      new StateVariable(".(phase)", List.of("idle", "waiting", "holding"), false, 0);

  public static final int IDLE = 0;
  public static final int WAITING = 1;
  public static final int HOLDING = 2;

  public Expr isIn(int phase) {
    return table.read(PHASE, Symbol.SELF).equalTo(phase);
  }

  public Transition start() {
    return transitions.get(0);
  }

  public List<Transition> steps() {
    return transitions.subList(1, transitions.size());
  }

  public List<Transition> on(Trigger trigger) {
    return transitions.stream().filter(one -> one.trigger() == trigger).toList();
  }

  /** The variables and parts that can influence a run. The clock counts only if it is asked for. */
  public Set<StateVariable> relevant(boolean withClock) {
    Set<StateVariable> found = new LinkedHashSet<>();
    Deque<Expr> pending = new ArrayDeque<>();
    for (Transition one : transitions) {
      pending.addAll(one.conditions());
      if (withClock && sendStamp != null) {
        pending.addAll(
            List.of(one.timeBefore(), one.timeAfter(), table.read(sendStamp, Symbol.SELF)));
        one.sends().forEach(send -> pending.add(send.time()));
      }
    }
    while (!pending.isEmpty()) {
      for (Atom atom : pending.remove().atoms()) {
        if (atom instanceof Read read && found.add(read.variable())) {
          pending.addAll(valuesOf(read.variable()));
        }
      }
    }
    return found;
  }

  /** All that the transitions store in a variable or a part. */
  public List<Expr> valuesOf(StateVariable variable) {
    List<Expr> values = new ArrayList<>();
    for (Transition one : transitions) {
      Stream.concat(Stream.of(one.next()), one.sends().stream().map(Emission::parts))
          .forEach(stored -> Optional.ofNullable(stored.get(variable)).ifPresent(values::add));
    }
    return values;
  }
}
