package lamport.checker.embedded;

import java.util.ArrayDeque;
import java.util.Deque;
import lamport.checker.heap.CanonicalForm;
import org.checkerframework.checker.nullness.qual.Nullable;

/**
 * One way to bring a fresh process to a canonical form. It stands in for a clone of the process.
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
