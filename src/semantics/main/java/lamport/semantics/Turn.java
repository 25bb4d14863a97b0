package lamport.semantics;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import lamport.semantics.Action.NetworkEffect;

/**
 * A stretch of a run in which everybody gets to act. It is over when each message that was in
 * transit at its start has arrived, and each fair step that was enabled at its start has been taken
 * or disabled. The timeout of a set timer counts as such a step.
 */
final class Turn {
  private final World world;
  private final Set<MessageInTransit> messagesDue = new HashSet<>();
  private final List<Action> fairOwnActions = new ArrayList<>();
  private final List<Step> stepsDue = new ArrayList<>();

  /** Makes a turn that counts as over until {@link #begin} is called. */
  Turn(World world) {
    this.world = world;
    for (Action action : world.problem().actions) {
      if (action.isFair && !action.kind.takesMessage()) {
        fairOwnActions.add(action);
      }
    }
  }

  void begin() {
    world.channels().forEach(messagesDue::add);
    for (int p = 0; p < world.processes(); p++) {
      for (Action action : fairOwnActions) {
        if (world.node(p).isEnabled(action)) {
          stepsDue.add(new Step(action, p));
        }
      }
    }
  }

  void observe(Event event) {
    int actor = event.process;
    if (event.taken != null && !event.step.is(NetworkEffect.RECEIVE_COPY)) {
      messagesDue.remove(event.taken);
    } else if (event.step.is(NetworkEffect.CRASH)) {
      messagesDue.removeIf(message -> message.to == actor);
    }
    for (int at = stepsDue.size() - 1; at >= 0; at--) {
      Step due = stepsDue.get(at);
      if (due.process == actor
          && (due.equals(event.step) || !world.node(actor).isEnabled(due.action))) {
        stepsDue.remove(at);
      }
    }
  }

  boolean isOver() {
    return messagesDue.isEmpty() && stepsDue.isEmpty();
  }

  /**
   * Returns the steps that would end the turn. The messages that are due are the oldest in their
   * channels, so each receipt takes position 0.
   */
  List<Step> rest() {
    Action receipt = Objects.requireNonNull(world.problem().actionOf(NetworkEffect.RECEIVE));
    List<Step> steps = new ArrayList<>();
    for (MessageInTransit message : world.channels().inTransit()) {
      if (messagesDue.contains(message)) {
        steps.add(new Step(receipt, message.to, message.from));
      }
    }
    steps.addAll(stepsDue);
    return steps;
  }
}
