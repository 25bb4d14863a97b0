package lamport.semantics;

import java.util.Objects;
import lamport.semantics.Action.NetworkEffect;
import org.checkerframework.checker.nullness.qual.Nullable;

/**
 * One atomic step of a run. Two steps are equal if their text is, even if they belong to different
 * problems.
 */
public final class Step {
  public static final int NOBODY = -1;

  public final Action action;

  /** The process that acts. In a step that takes a message, it is the message's addressee. */
  public final int process;

  /** The sender of the message taken, the one written to or called, or {@link #NOBODY}. */
  public final int peer;

  /** The place of the message in its channel; the oldest is at 0. */
  public final int position;

  public Step(Action action, int process, int peer, int position) {
    this.action = action;
    this.process = process;
    this.peer = peer;
    this.position = position;
  }

  public Step(Action action, int process, int peer) {
    this(action, process, peer, 0);
  }

  public Step(Action action, int process) {
    this(action, process, NOBODY);
  }

  public boolean is(NetworkEffect kind) {
    return action.kind == kind;
  }

  @Override
  public boolean equals(@Nullable Object other) {
    if (!(other instanceof Step)) {
      return false;
    }
    Step step = (Step) other;
    return process == step.process
        && peer == step.peer
        && position == step.position
        && action.verb.equals(step.action.verb);
  }

  @Override
  public int hashCode() {
    return Objects.hash(action.verb, process, peer, position);
  }

  /** The step in words, as a saved run has it. */
  @Override
  public String toString() {
    String which = position == 0 ? "" : " message " + (position + 1);
    String other = peer == NOBODY ? "" : (action.kind.takesMessage() ? " from P" : " P") + peer;
    return "P" + process + " " + action.verb + which + other;
  }
}
