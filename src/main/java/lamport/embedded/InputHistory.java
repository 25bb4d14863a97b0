package lamport.embedded;

import java.util.ArrayDeque;
import java.util.Deque;
import lamport.heap.CanonicalForm;
import org.checkerframework.checker.nullness.qual.Nullable;

/**
 * One way to bring a fresh process to a canonical form. It stands in for a clone of the process.
 */
record InputHistory(@Nullable InputHistory previous, Input input, CanonicalForm form, int length) {
  static InputHistory after(@Nullable InputHistory previous, Input input, CanonicalForm form) {
    return new InputHistory(previous, input, form, previous == null ? 1 : previous.length + 1);
  }

  Deque<Input> inputs() {
    Deque<Input> inputs = new ArrayDeque<>();
    for (InputHistory at = this; at != null; at = at.previous) {
      inputs.addFirst(at.input);
    }
    return inputs;
  }
}
