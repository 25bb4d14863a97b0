package lamport.checker.replay;

import java.util.List;
import lamport.semantics.Step;
import org.checkerframework.checker.nullness.qual.Nullable;

/**
 * A part of a run in which the same block of steps repeats.
 *
 * @param first the index at which it begins
 * @param length the number of steps in the block
 */
public record Repetition(int first, int length, int times) {
  private static final int LEAST_TIMES = 10;
  private static final int LONGEST_BLOCK = 100;

  public List<Step> period(List<Step> steps) {
    return steps.subList(first, first + length);
  }

  /**
   * Extends the repetition backwards as far as the steps match, but not before {@code earliest}.
   */
  public Repetition extendedBack(List<Step> steps, int earliest) {
    int start = first;
    while (start > earliest && steps.get(start - 1).equals(steps.get(start - 1 + length))) {
      start--;
    }
    return new Repetition(start, length, times + (first - start) / length);
  }

  /** Returns the repetition with the shortest block that begins at the index, or null. */
  static @Nullable Repetition startingAt(List<Step> steps, int first) {
    for (int length = 1; length <= LONGEST_BLOCK; length++) {
      int end = first + length;
      while (end < steps.size() && steps.get(end).equals(steps.get(end - length))) {
        end++;
      }
      if ((end - first) / length >= LEAST_TIMES) {
        return new Repetition(first, length, (end - first) / length);
      }
    }
    return null;
  }

  /**
   * Returns the repetition with the shortest block that covers at least the second half of the
   * steps, or null.
   */
  public static @Nullable Repetition atTheEndOf(List<Step> steps) {
    int size = steps.size();
    for (int length = 1; length * LEAST_TIMES <= size; length++) {
      int first = size - length;
      while (first > 0 && steps.get(first - 1).equals(steps.get(first - 1 + length))) {
        first--;
      }
      if (first <= size / 2) {
        return new Repetition(first, length, (size - first) / length);
      }
    }
    return null;
  }
}
