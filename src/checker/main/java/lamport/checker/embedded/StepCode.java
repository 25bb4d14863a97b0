package lamport.checker.embedded;

import java.util.List;
import lamport.semantics.Action;
import lamport.semantics.Step;

/**
 * Packs a step into one long. From the highest bits down, it holds the message, its position in the
 * channel, the action's index, the process and the peer.
 */
final class StepCode {
  /** The width of the process and of the peer. The action's index has one more bit. */
  private static final int BITS = 4;

  private static final int MASK = (1 << BITS) - 1;

  /** A local state's flags have room for no more. */
  static final int MOST_ACTIONS = 24;

  static final int ACTION_BITS = BITS + 1;

  private static final int ACTION_SHIFT = 2 * BITS;
  private static final int POSITION_SHIFT = ACTION_SHIFT + ACTION_BITS;
  private static final long WITHOUT_MESSAGE = (1L << POSITION_SHIFT) - 1;
  private static final long POSITION = 0xFFFFFFFFL & ~WITHOUT_MESSAGE;

  private StepCode() {}

  static long of(int action, int process, int peer) {
    return ((long) action << ACTION_SHIFT) | ((long) process << BITS) | (peer & MASK);
  }

  static long of(int action, int to, int from, int position, int message) {
    return ((long) message << Integer.SIZE)
        | ((long) position << POSITION_SHIFT)
        | of(action, to, from);
  }

  static int action(long code) {
    return (int) (code >>> ACTION_SHIFT) & ((1 << ACTION_BITS) - 1);
  }

  static int process(long code) {
    return (int) (code >>> BITS) & MASK;
  }

  static int message(long code) {
    return (int) (code >>> Integer.SIZE);
  }

  /** The step's peer. Call it only for a step that has one. */
  static int peer(long code) {
    return (int) code & MASK;
  }

  static Step decode(long code, List<Action> actions) {
    int peer = peer(code);
    return new Step(
        actions.get(action(code)),
        process(code),
        peer == (Step.NOBODY & MASK) ? Step.NOBODY : peer,
        (int) ((code & POSITION) >>> POSITION_SHIFT));
  }

  /**
   * Groups steps for weak fairness. All deliveries on a FIFO channel form one class, since a
   * channel that keeps delivering delivers every message. On a reordering network each message has
   * its own.
   */
  static long fairnessClass(long code, boolean reorders) {
    return code & (reorders ? ~POSITION : WITHOUT_MESSAGE);
  }
}
