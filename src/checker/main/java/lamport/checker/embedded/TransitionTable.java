package lamport.checker.embedded;

import java.util.Arrays;
import java.util.concurrent.atomic.AtomicLongArray;

/**
 * Stores the flags of each local state, and its transitions for the inputs seen so far. As with a
 * {@link RowMemo}, any thread may read it without a lock, and writers must hold one.
 */
final class TransitionTable {
  /** Returned for what is not stored yet. No real flags or transition have this value. */
  static final int UNKNOWN = 0;

  // Most transitions have small numbers and no label, and so fit into one int of the RowMemo.
  private static final int LOCAL_BITS = 17;
  private static final int SENDS_BITS = 13;

  /** An answer of at least this value is, after subtracting it, an index into {@link #others}. */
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
