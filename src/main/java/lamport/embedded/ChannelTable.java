package lamport.embedded;

import java.util.Arrays;
import java.util.stream.IntStream;

/**
 * The contents that one channel can have, by number, with every change to them remembered. A
 * content is a sequence of packed messages: a content's number, above one bit per process for
 * condition II.
 */
final class ChannelTable {
  private enum Change {
    APPEND,
    REMOVE,
    CLEAR,
    SORT
  }

  // A change's key has the content above the change above its argument.
  private static final int CHANGE_SHIFT = 31;
  private static final int CONTENT_SHIFT = 33;

  private final IntSequences contents = new IntSequences();
  private final Memo changes = new Memo();

  /**
   * Per content its first message and the rest, each plus one, or zeros. Threads race on it freely:
   * each value is a function of its place, and zero only means "ask again".
   */
  private int[] fronts = {};

  /** To read only. */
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

  /** A message in the high half, and the content without it in the low one. */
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
    int rest = change(content, Change.REMOVE, position);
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
    return change(content, Change.APPEND, message);
  }

  /** Clears a bit in every message. */
  int clear(int content, int bit) {
    return change(content, Change.CLEAR, bit);
  }

  /** Forgets the order, which means nothing on a reordering network. */
  int sort(int content) {
    return content == IntSequences.EMPTY ? content : change(content, Change.SORT, 0);
  }

  private int change(int content, Change how, int argument) {
    long key =
        ((content + 1L) << CONTENT_SHIFT) | ((long) how.ordinal() << CHANGE_SHIFT) | argument;
    long known = changes.get(key);
    return (int) (known != Memo.UNKNOWN ? known : learn(key, content, how, argument)) - 1;
  }

  private synchronized long learn(long key, int content, Change how, int argument) {
    if (changes.get(key) == Memo.UNKNOWN) {
      changes.put(key, contents.numberOf(changed(contents.get(content), how, argument)) + 1L);
    }
    return changes.get(key);
  }

  private static int[] changed(int[] old, Change how, int argument) {
    IntStream messages =
        switch (how) {
          case APPEND -> IntStream.concat(IntStream.of(old), IntStream.of(argument));
          case REMOVE ->
              IntStream.range(0, old.length).filter(at -> at != argument).map(at -> old[at]);
          case CLEAR -> IntStream.of(old).map(message -> message & ~argument);
          case SORT -> IntStream.of(old).sorted();
        };
    return messages.toArray();
  }
}
