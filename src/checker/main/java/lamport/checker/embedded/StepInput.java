package lamport.checker.embedded;

import java.util.List;
import lamport.checker.guard.GuardedProcess;
import lamport.semantics.Action;
import lamport.semantics.MessageInTransit;
import org.checkerframework.checker.nullness.qual.Nullable;

/** The input of a local step: an action, and the message that it takes, if any. */
final class StepInput {
  private static final int SENDER_SHIFT = StepCode.ACTION_BITS;
  private static final int CONTENT_SHIFT = SENDER_SHIFT + 4;
  private static final int MASK = (1 << SENDER_SHIFT) - 1;

  final Action action;
  final @Nullable MessageInTransit message;

  /** For a replay, whether the process can still reach a message that it sent in this step. */
  final boolean keepsSent;

  private @Nullable StepInput readied;

  StepInput(Action action, @Nullable MessageInTransit message) {
    this(action, message, false);
  }

  private StepInput(Action action, @Nullable MessageInTransit message, boolean keepsSent) {
    this.action = action;
    this.message = message;
    this.keepsSent = keepsSent;
  }

  StepInput keepingSent() {
    return new StepInput(action, message, true);
  }

  /**
   * The same input with its message {@linkplain GuardedProcess#readyForReplay ready for replay}.
   * Threads may race to make it, since each result has a copy of its own.
   */
  StepInput readyForReplay(GuardedProcess process) {
    StepInput known = readied;
    if (known == null) {
      known = message == null ? this : new StepInput(action, process.readyForReplay(message));
      readied = known;
    }
    return known;
  }

  /**
   * Packs an input that has a message into one int. An input without one uses the action's index as
   * its key.
   */
  static int key(int action, int from, int content) {
    return ((content + 1) << CONTENT_SHIFT) | (from << SENDER_SHIFT) | action;
  }

  /** Rearranges a key for use in a hash table, since most keys have the same low bits. */
  static int spread(int key) {
    return Integer.rotateRight(key, CONTENT_SHIFT);
  }

  static StepInput ofKey(int key, int self, List<Action> actions, MessageTable messages) {
    int content = (key >>> CONTENT_SHIFT) - 1;
    int from = (key & ((1 << CONTENT_SHIFT) - 1)) >>> SENDER_SHIFT;
    return new StepInput(
        actions.get(key & MASK), content < 0 ? null : messages.get(content, from, self));
  }
}
