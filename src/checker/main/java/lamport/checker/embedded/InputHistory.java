package lamport.checker.embedded;

import lamport.checker.guard.GuardedProcess;
import org.checkerframework.checker.nullness.qual.Nullable;

/**
 * A sequence of inputs that brings a fresh process into a given local state. The engine replays it
 * instead of cloning the process.
 *
 * <p>It is a linked list of short arrays. Histories share all but their last array, and a replay
 * has few links to follow.
 */
final class InputHistory {
  static final InputHistory EMPTY = new InputHistory(null, new StepInput[0]);

  private static final int MOST_IN_AN_ARRAY = 16;

  private final @Nullable InputHistory earlier;
  private final StepInput[] latest;

  private InputHistory(@Nullable InputHistory earlier, StepInput[] latest) {
    this.earlier = earlier;
    this.latest = latest;
  }

  InputHistory then(StepInput input) {
    if (latest.length == MOST_IN_AN_ARRAY) {
      return new InputHistory(this, new StepInput[] {input});
    }
    StepInput[] longer = new StepInput[latest.length + 1];
    System.arraycopy(latest, 0, longer, 0, latest.length);
    longer[latest.length] = input;
    return new InputHistory(earlier, longer);
  }

  @SuppressWarnings("ReferenceEquality") // The engine has one object for each input.
  boolean contains(StepInput input) {
    for (StepInput own : latest) {
      if (own == input) {
        return true;
      }
    }
    return earlier != null && earlier.contains(input);
  }

  int length() {
    return latest.length + (earlier == null ? 0 : earlier.length());
  }

  void replayOn(GuardedProcess process) {
    if (earlier != null) {
      earlier.replayOn(process);
    }
    for (StepInput input : latest) {
      process.replay(input.action, input.message, input.keepsSent);
    }
  }
}
