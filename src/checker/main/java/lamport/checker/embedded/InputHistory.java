package lamport.checker.embedded;

import java.util.ArrayDeque;
import java.util.Deque;
import lamport.checker.heap.CanonicalForm;
import org.checkerframework.checker.nullness.qual.Nullable;

/**
 * A sequence of inputs that brings a fresh process into a given local state. The engine replays it
 * instead of cloning the process.
 */
record InputHistory(
    @Nullable InputHistory previous, StepInput input, CanonicalForm form, int length) {
  static InputHistory after(@Nullable InputHistory previous, StepInput input, CanonicalForm form) {
    return new InputHistory(previous, input, form, previous == null ? 1 : previous.length + 1);
  }

  Deque<StepInput> inputs() {
    Deque<StepInput> inputs = new ArrayDeque<>();
    for (InputHistory at = this; at != null; at = at.previous) {
      inputs.addFirst(at.input);
    }
    return inputs;
  }
}
