package lamport.specs;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import lamport.semantics.Action;
import lamport.semantics.Event;
import lamport.semantics.MessageInTransit;
import lamport.semantics.Step;
import lamport.semantics.Violation;
import lamport.semantics.World;
import org.checkerframework.checker.nullness.qual.Nullable;

/**
 * Condition III where no state repeats, as with a rising counter: a request that a fair run
 * overtakes {@link #LIMIT} times counts as starved.
 *
 * <p>A slow message can delay any request for any finite time. So an entry counts as overtaking
 * only if every fair step that was enabled at the last counted entry has since been taken, or
 * disabled. A timer that is set counts as such a step.
 */
public final class OvertakingMonitor {
  public static final int LIMIT = 1000;

  private final World world;
  private final int[] timesOvertaken;

  // What was enabled at the last counted entry, and still is.
  private final Set<MessageInTransit> messagesDue = new HashSet<>();
  private final List<Step> stepsDue = new ArrayList<>();

  public OvertakingMonitor(World world) {
    this.world = world;
    timesOvertaken = new int[world.processes()];
  }

  /** Sees each step that neither threw nor was cut, once the world has taken it. */
  public @Nullable Violation observe(Event event) {
    int actor = event.process;
    if (event.taken != null && !event.step.is(Action.Kind.RECEIVE_COPY)) {
      messagesDue.remove(event.taken);
    } else if (event.step.is(Action.Kind.CRASH)) {
      messagesDue.removeIf(message -> message.to == actor);
    }
    stepsDue.removeIf(
        due ->
            due.process == actor
                && (due.equals(event.step) || !world.node(actor).isEnabled(due.action)));
    // A wait ends with a grant, or with a chance to request that need not be taken.
    if (timesOvertaken[actor] > 0 && !world.waits(actor)) {
      timesOvertaken[actor] = 0;
    }
    return event.step.action.grants() && messagesDue.isEmpty() && stepsDue.isEmpty()
        ? countEntry()
        : null;
  }

  private @Nullable Violation countEntry() {
    Violation violation = null;
    messagesDue.addAll(world.channels().inTransit());
    for (int p = 0; p < timesOvertaken.length; p++) {
      int waiter = p;
      for (Action action : world.problem().actions) {
        if (action.isFair && !action.kind.takesMessage() && world.node(p).isEnabled(action)) {
          stepsDue.add(new Step(action, p));
        }
      }
      if (world.waits(p) && ++timesOvertaken[p] >= LIMIT && violation == null) {
        EventualGrant required = EventualGrant.INSTANCE;
        violation = new Violation(required, history -> required.explainOvertaking(history, waiter));
      }
    }
    return violation;
  }
}
