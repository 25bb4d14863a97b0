package lamport.checker.embedded;

import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import org.checkerframework.checker.nullness.qual.Nullable;

/** Gives each distinct sequence of ints a small number. The empty one is 0. */
final class IntSequences {
  static final int EMPTY = 0;

  /** A record's fields are final, so other threads can safely read one without a lock. */
  @SuppressWarnings("ArrayRecordComponent") // It is compared by contents, and never changed.
  private record Sequence(int[] values) {

    @Override
    public boolean equals(@Nullable Object other) {
      return other instanceof Sequence sequence && Arrays.equals(values, sequence.values);
    }

    @Override
    public int hashCode() {
      int hash = 0;
      for (int value : values) {
        hash = (hash + value + 1) * 0x9E3779B1;
      }
      return hash;
    }
  }

  private final Map<Sequence, Integer> numbers = new HashMap<>();
  private @Nullable Sequence[] sequences = {new Sequence(new int[0])};

  IntSequences() {
    numbers.put(new Sequence(new int[0]), EMPTY);
  }

  /**
   * The sequence with a number. Any thread may call this with a number that it has read from a
   * {@link RowMemo} or from a state.
   */
  int[] get(int number) {
    @Nullable Sequence[] all = sequences;
    Sequence known = number < all.length ? all[number] : null;
    return (known != null ? known : underLock(number)).values;
  }

  synchronized int size() {
    return numbers.size();
  }

  synchronized int numberOf(int[] values) {
    Sequence sequence = new Sequence(values);
    int number = numbers.size();
    Integer known = numbers.putIfAbsent(sequence, number);
    if (known != null) {
      return known;
    } else if (number == sequences.length) {
      sequences = Arrays.copyOf(sequences, 2 * number);
    }
    sequences[number] = sequence;
    return number;
  }

  private synchronized Sequence underLock(int number) {
    return Objects.requireNonNull(sequences[number]);
  }
}
