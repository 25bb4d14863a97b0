package lamport.search;

/**
 * The targets that one expansion has passed through, by their hashes. It forgets one when another
 * takes its place, which only costs work.
 */
final class PassedTargets {
  private static final int BITS = 9;

  /** A target's index, below the number of the expansion. So clearing is only counting on. */
  private long[] entries = {};

  private long expansion = 1;

  void clear() {
    expansion++;
  }

  /** The index of a target that may have this hash, or -1. */
  int likelyEqual(long hash) {
    if (entries.length == 0) {
      entries = new long[1 << BITS];
    }
    long entry = entries[placeOf(hash)];
    return entry >>> Integer.SIZE == expansion ? (int) entry : -1;
  }

  /** Call it after {@link #likelyEqual}. */
  void add(long hash, int index) {
    entries[placeOf(hash)] = (expansion << Integer.SIZE) | index;
  }

  private static int placeOf(long hash) {
    return (int) (hash >>> (Long.SIZE - BITS));
  }
}
