package lamport.translator.system;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import lamport.translator.bytecode.StepEffects.SideCondition;
import lamport.translator.expr.Atom.Symbol;
import lamport.translator.expr.Valuation;
import lamport.translator.system.Transition.Emission;
import org.checkerframework.checker.nullness.qual.Nullable;

/**
 * One state of a {@link MutexSystem} with a given number of processes. Steps change it in place.
 */
public final class SystemState {
  /** A message in a channel. Its parts are listed by slot, and never change. */
  @SuppressWarnings("ArrayRecordComponent") // Sampling makes millions, and never compares them.
  public record Packet(int to, int kind, long[] parts) {}

  /**
   * A step of one process. A receipt takes the message at a position of the channel from the peer.
   */
  public record SystemStep(Transition transition, int process, int peer, int position) {}

  public final MutexSystem system;
  public final int processes;

  /** Evaluates expressions. Copies of a state share it, so they are for one thread. */
  public final Valuation valuation;

  private final long[][] locals;
  private final List<List<Packet>> channels = new ArrayList<>();

  /** The state before any process has started. */
  public SystemState(MutexSystem system, int processes) {
    this.system = system;
    this.processes = processes;
    valuation = new Valuation(processes);
    locals = new long[processes][system.variables().size() * processes];
    channels.addAll(Collections.nCopies(processes * processes, List.of()));
  }

  /** A copy. A step replaces arrays and lists and never changes them, so those can be shared. */
  public SystemState(SystemState original) {
    system = original.system;
    processes = original.processes;
    valuation = original.valuation;
    locals = original.locals.clone();
    channels.addAll(original.channels);
  }

  public List<Packet> channel(int from, int to) {
    return channels.get(from * processes + to);
  }

  public int phase(int process) {
    return (int) locals[process][MutexSystem.PHASE.slot() * processes];
  }

  /** Sets the valuation to a process's state, and returns it. */
  public Valuation of(int process) {
    valuation.state = locals[process];
    return valuation.set(Symbol.SELF, process);
  }

  /** The steps whose process is in the right phase, or has the message. Some may not be allowed. */
  public List<SystemStep> candidates(boolean isReordering) {
    List<SystemStep> steps = new ArrayList<>();
    for (Transition transition : system.steps()) {
      for (int process = 0; process < processes; process++) {
        if (!transition.trigger().hasPeer() && of(process).holds(transition.isInPhase())) {
          steps.add(new SystemStep(transition, process, process, 0));
        }
        for (int peer = 0; peer < processes && transition.trigger().hasPeer(); peer++) {
          List<Packet> channel = channel(peer, process);
          if (transition.trigger() == Trigger.APP_SEND && peer != process) {
            steps.add(new SystemStep(transition, process, peer, 0));
          }
          for (int at = 0; at < channel.size() && (at == 0 || isReordering); at++) {
            if (channel.get(at).kind == transition.received()) {
              steps.add(new SystemStep(transition, process, peer, at));
            }
          }
        }
      }
    }
    return steps;
  }

  public boolean isAllowed(SystemStep step) {
    return before(step).holds(step.transition.isAllowed());
  }

  /** The first side condition that the step breaks, or null. */
  public @Nullable SideCondition brokenBy(SystemStep step) {
    Valuation values = before(step);
    for (SideCondition condition : step.transition.sideConditions()) {
      if (values.holds(condition.isBroken())) {
        return condition;
      }
    }
    return null;
  }

  /** Takes a step that is allowed and breaks no side condition. Returns what it sends. */
  public List<Packet> take(SystemStep step) {
    Valuation values = before(step);
    long[] next = values.state.clone();
    step.transition
        .next()
        .forEach(
            (variable, value) -> {
              for (int cell = 0; cell < (variable.isPerProcess() ? processes : 1); cell++) {
                next[variable.slot() * processes + cell] = values.set(Symbol.INDEX, cell).of(value);
              }
            });
    List<Packet> sent = new ArrayList<>();
    for (int to = 0; to < processes; to++) {
      values.set(Symbol.INDEX, to);
      for (Emission send : step.transition.sends()) {
        if (values.holds(send.guard())) {
          long[] parts = new long[system.parts().size()];
          send.parts().forEach((part, value) -> parts[part.slot()] = values.of(value));
          sent.add(new Packet(to, send.kind(), parts));
        }
      }
    }
    locals[step.process] = next;
    if (step.transition.trigger() == Trigger.RECEIVE) {
      copyOfChannel(step.peer, step.process).remove(step.position);
    }
    sent.forEach(packet -> copyOfChannel(step.process, packet.to).add(packet));
    return sent;
  }

  /** All that a step reads. Steps with equal keys have equal results. */
  public List<Object> keyOf(SystemStep step) {
    String message =
        step.transition.trigger() == Trigger.RECEIVE ? Arrays.toString(before(step).message) : "";
    return List.of(
        step.transition.trigger(),
        step.transition.received(),
        keyOf(step.process),
        step.peer,
        message);
  }

  /** A value that is equal for equal states of a process. */
  public List<Object> keyOf(int process) {
    return List.of(process, Arrays.toString(locals[process]));
  }

  /** A value that is equal for equal states. */
  public List<Object> key() {
    List<Object> key = new ArrayList<>(List.of(Arrays.deepToString(locals)));
    for (List<Packet> channel : channels) {
      key.add(channel.stream().map(packet -> packet.kind + Arrays.toString(packet.parts)).toList());
    }
    return key;
  }

  /** Sets the valuation to what a step reads, and returns it. */
  public Valuation before(SystemStep step) {
    if (step.transition.trigger() == Trigger.RECEIVE) {
      valuation.message = channel(step.peer, step.process).get(step.position).parts;
    }
    return of(step.process).set(Symbol.PEER, step.peer);
  }

  private List<Packet> copyOfChannel(int from, int to) {
    List<Packet> copy = new ArrayList<>(channel(from, to));
    channels.set(from * processes + to, copy);
    return copy;
  }
}
