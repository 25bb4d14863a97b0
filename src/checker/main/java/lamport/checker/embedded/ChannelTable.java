package lamport.checker.embedded;

import java.util.Arrays;
import java.util.stream.IntStream;

/**
 * Numbers the contents that one channel can have, and caches the result of each operation on them.
 * A content is a sequence of packed messages. A packed message is the message's number from the
 * {@link MessageTable}, with the mask of {@link CausalPasts} in the bits below it.
 */
final class ChannelTable {
  private enum Change {
    APPEND,
    REMOVE,
    CLEAR,
    SORT
  }

  private final IntSequences contents = new IntSequences();

  // Each maps a content and the operation's argument to the resulting content.
  private final RowMemo appended = new RowMemo();
  private final RowMemo removed = new RowMemo();
  private final RowMemo cleared = new RowMemo();
  private final RowMemo sorted = new RowMemo();

  /**
   * A faster cache for taking the first message. For each content it holds that message and the
   * remaining content, each plus one. It needs no lock: all threads would write the same values,
   * and a thread that reads 0 computes them again.
   */
  private int[] fronts = {};

  /** The packed messages of a content. The caller must not modify the array. */
  int[] messages(int content) {
    return contents.get(content);
  }

  int length(int content) {
    return contents.get(content).length;
  }

  /** The most messages that it has held. */
  int longest() {
    return IntStream.range(0, contents.size()).map(this::length).max().orElse(0);
  }

  /**
   * Removes the message at a position. Pass the result to {@link #messageOf} for that message, and
   * to {@link #restOf} for the remaining content.
   */
  long take(int content, int position) {
    int[] known = fronts;
    if (position == 0 && 2 * content < known.length) {
      int message = known[2 * content];
      int rest = known[2 * content + 1];
      if (message != 0 && rest != 0) {
        return ((long) (message - 1) << 32) | (rest - 1);
      }
    }
    return learnToTake(content, position);
  }

  static int messageOf(long taken) {
    return (int) (taken >>> Integer.SIZE);
  }

  static int restOf(long taken) {
    return (int) taken;
  }

  private long learnToTake(int content, int position) {
    int message = contents.get(content)[position];
    int rest = change(removed, content, Change.REMOVE, position);
    if (position == 0) {
      int[] known = fronts;
      if (2 * content >= known.length) {
        known = Arrays.copyOf(known, 4 * content);
        fronts = known;
      }
      known[2 * content] = message + 1;
      known[2 * content + 1] = rest + 1;
    }
    return ((long) message << 32) | rest;
  }

  int append(int content, int message) {
    return change(appended, content, Change.APPEND, message);
  }

  /** Clears a bit in every message. */
  int clear(int content, int bit) {
    return change(cleared, content, Change.CLEAR, bit);
  }

  /**
   * Sorts the messages, so that contents that differ only in order are equal on a reordering
   * network.
   */
  int sort(int content) {
    return content == IntSequences.EMPTY ? content : change(sorted, content, Change.SORT, 0);
  }

  private int change(RowMemo results, int content, Change how, int argument) {
    int known = results.get(content, argument);
    return known != RowMemo.UNKNOWN ? known : learn(results, content, how, argument);
  }

  private synchronized int learn(RowMemo results, int content, Change how, int argument) {
    if (results.get(content, argument) == RowMemo.UNKNOWN) {
      results.put(
          content, argument, contents.numberOf(changed(contents.get(content), how, argument)));
    }
    return results.get(content, argument);
  }

  private static int[] changed(int[] old, Change how, int argument) {
    int[] messages =
        Arrays.copyOf(old, old.length + (how == Change.APPEND ? 1 : how == Change.REMOVE ? -1 : 0));
    switch (how) {
      case APPEND -> messages[old.length] = argument;
      case REMOVE ->
          System.arraycopy(old, argument + 1, messages, argument, messages.length - argument);
      case CLEAR -> Arrays.setAll(messages, at -> old[at] & ~argument);
      case SORT -> Arrays.sort(messages);
    }
    return messages;
  }
}
