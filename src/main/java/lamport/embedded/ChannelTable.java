package lamport.embedded;

import java.util.Arrays;
import java.util.stream.IntStream;

/**
 * The contents that one channel can have, by number, with every change to them remembered. A
 * content is a sequence of envelopes: a letter's number, above one bit per process for condition
 * II.
 */
final class ChannelTable {
  private static final int APPEND = 0;
  private static final int REMOVE = 1;
  private static final int CLEAR = 2;
  private static final int SORT = 3;

  private final IntSequences contents = new IntSequences();
  private final Memo changes = new Memo();

  /**
   * Per content its first envelope and the rest, each plus one, or zeros. Threads race on it
   * freely: each value is a function of its place, and zero only means "ask again".
   */
  private int[] fronts = {};

  int length(int content) {
    return contents.get(content).length;
  }

  /** The most messages that it has held. */
  int longest() {
    return IntStream.range(0, contents.size()).map(this::length).max().orElse(0);
  }

  /** An envelope in the high half, and the content without it in the low one. */
  long take(int content, int position) {
    int[] known = fronts;
    if (position == 0 && 2 * content < known.length) {
      int envelope = known[2 * content];
      int rest = known[2 * content + 1];
      if (envelope != 0 && rest != 0) {
        return ((long) (envelope - 1) << 32) | (rest - 1);
      }
    }
    return learnToTake(content, position);
  }

  private long learnToTake(int content, int position) {
    int envelope = contents.get(content)[position];
    int rest = change(content, REMOVE, position);
    if (position == 0) {
      int[] known = fronts;
      if (2 * content >= known.length) {
        known = Arrays.copyOf(known, 4 * content);
        fronts = known;
      }
      known[2 * content] = envelope + 1;
      known[2 * content + 1] = rest + 1;
    }
    return ((long) envelope << 32) | rest;
  }

  int append(int content, int envelope) {
    return change(content, APPEND, envelope);
  }

  /** Clears a bit in every envelope. */
  int clear(int content, int bit) {
    return change(content, CLEAR, bit);
  }

  /** Forgets the order, which means nothing on a reordering network. */
  int sort(int content) {
    return content == IntSequences.EMPTY ? content : change(content, SORT, 0);
  }

  private int change(int content, int how, int argument) {
    long key = ((content + 1L) << 33) | ((long) how << 31) | argument;
    long known = changes.get(key);
    return (int) (known != Memo.UNKNOWN ? known : learn(key, content, how, argument)) - 1;
  }

  private synchronized long learn(long key, int content, int how, int argument) {
    if (changes.get(key) == Memo.UNKNOWN) {
      changes.put(key, contents.numberOf(changed(contents.get(content), how, argument)) + 1L);
    }
    return changes.get(key);
  }

  private static int[] changed(int[] old, int how, int argument) {
    int[] result = Arrays.copyOf(old, old.length + (how == APPEND ? 1 : how == REMOVE ? -1 : 0));
    switch (how) {
      case APPEND -> result[old.length] = argument;
      case REMOVE ->
          System.arraycopy(old, argument + 1, result, argument, result.length - argument);
      case CLEAR -> Arrays.setAll(result, i -> old[i] & ~argument);
      default -> Arrays.sort(result);
    }
    return result;
  }
}
