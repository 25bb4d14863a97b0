package lamport.checker.embedded;

import lamport.checker.guard.GuardedProcess;
import lamport.checker.heap.CanonicalForm;
import org.checkerframework.checker.nullness.qual.Nullable;

/**
 * A sequence of inputs that brings a fresh process into a given local state. The engine replays it
 * instead of cloning the process.
 *
 * @param keepsSent whether the process can still reach a message that it sent on the last input
 */
record InputHistory(
    @Nullable InputHistory previous,
    StepInput input,
    boolean keepsSent,
    CanonicalForm form,
    int length) {
  static InputHistory after(
      @Nullable InputHistory previous, StepInput input, boolean keepsSent, CanonicalForm form) {
    return new InputHistory(
        previous, input, keepsSent, form, previous == null ? 1 : previous.length + 1);
  }

  void replayOn(GuardedProcess process) {
    InputHistory[] prefixes = new InputHistory[length];
    for (InputHistory at = this; at != null; at = at.previous) {
      prefixes[at.length - 1] = at;
    }
    for (InputHistory prefix : prefixes) {
      process.replay(prefix.input.action(), prefix.input.message(), prefix.keepsSent);
    }
  }
}
