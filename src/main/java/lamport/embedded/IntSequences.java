package lamport.embedded;

import java.nio.IntBuffer;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;

/** Gives each distinct sequence of ints a small number. The empty one is 0. */
final class IntSequences {
  static final int EMPTY = 0;

  private final Map<IntBuffer, Integer> numbers = new HashMap<>();
  private volatile int[][] sequences = {{}};

  IntSequences() {
    numbers.put(IntBuffer.allocate(0), EMPTY);
  }

  /** Any thread may ask for a number that it has read from a {@link Memo} or from a state. */
  int[] get(int number) {
    return sequences[number];
  }

  synchronized int size() {
    return numbers.size();
  }

  @SuppressWarnings("nullness:assignment") // The spare places are never read.
  synchronized int numberOf(int[] sequence) {
    Integer known = numbers.get(IntBuffer.wrap(sequence));
    if (known != null) {
      return known;
    }
    int number = numbers.size();
    if (number == sequences.length) {
      sequences = Arrays.copyOf(sequences, 2 * number);
    }
    sequences[number] = sequence;
    numbers.put(IntBuffer.wrap(sequence), number);
    return number;
  }
}
