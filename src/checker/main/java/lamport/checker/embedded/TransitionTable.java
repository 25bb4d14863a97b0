package lamport.checker.embedded;

import java.util.Arrays;
import java.util.concurrent.atomic.AtomicLongArray;

/**
 * Per local state its flags, and the transitions for the inputs that are known. Any thread may read
 * it, as it may a {@link RowMemo}; writers hold a lock.
 */
final class TransitionTable {
  /** Neither flags nor a transition. */
  static final int UNKNOWN = 0;

  // Most transitions have no label and small numbers, and fit into an answer of the memo.
  private static final int LOCAL_BITS = 17;
  private static final int SENDS_BITS = 13;

  /** From here on an answer is a place among the others. */
  private static final int FIRST_OTHER = 1 << (LOCAL_BITS + SENDS_BITS);

  private final RowMemo answers = new RowMemo();
  private int[] flags = new int[64];
  private int size;
  private AtomicLongArray others = new AtomicLongArray(0);
  private int otherCount;

  int flags(int local) {
    int[] all = flags;
    return local < all.length ? all[local] : UNKNOWN;
  }

  long transition(int local, int input) {
    int answer = answers.get(local, input);
    if (answer >>> (LOCAL_BITS + SENDS_BITS) == 0) {
      return LocalTransition.of(answer & ((1 << LOCAL_BITS) - 1), answer >>> LOCAL_BITS, 0);
    }
    return answer == RowMemo.UNKNOWN ? UNKNOWN : other(answer - FIRST_OTHER);
  }

  /** Returns the new local state's number. */
  int add(int itsFlags) {
    if (size == flags.length) {
      flags = Arrays.copyOf(flags, 2 * size);
    }
    flags[size] = itsFlags;
    return size++;
  }

  void remember(int local, int input, long transition) {
    int target = LocalTransition.local(transition);
    int sends = LocalTransition.sendList(transition);
    boolean fits =
        target >>> LOCAL_BITS == 0
            && sends >>> SENDS_BITS == 0
            && transition == LocalTransition.of(target, sends, 0);
    answers.put(
        local, input, fits ? (sends << LOCAL_BITS) | target : FIRST_OTHER + addOther(transition));
  }

  private long other(int place) {
    AtomicLongArray all = others;
    return place < all.length() ? all.getOpaque(place) : UNKNOWN;
  }

  private int addOther(long transition) {
    if (otherCount == others.length()) {
      AtomicLongArray longer = new AtomicLongArray(2 * otherCount + 16);
      for (int place = 0; place < otherCount; place++) {
        longer.setOpaque(place, others.getPlain(place));
      }
      others = longer;
    }
    others.setOpaque(otherCount, transition);
    return otherCount++;
  }
}
