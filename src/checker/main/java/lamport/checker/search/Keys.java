package lamport.checker.search;

/**
 * Operations on keys, which are states packed into {@code stride} ints. The loops are unrolled for
 * the first three ints, because most keys are that short and a loop would cost more than the work.
 */
final class Keys {
  private static final long ODD = 0x9E3779B97F4A7C15L;

  private Keys() {}

  static void copy(int[] from, int fromAt, int[] to, int toAt, int stride) {
    to[toAt] = from[fromAt];
    if (stride > 1) {
      to[toAt + 1] = from[fromAt + 1];
    }
    if (stride > 2) {
      to[toAt + 2] = from[fromAt + 2];
    }
    for (int word = 3; word < stride; word++) {
      to[toAt + word] = from[fromAt + word];
    }
  }

  /** Whether two keys agree after their first word. */
  static boolean haveEqualRests(int[] one, int oneAt, int[] other, int otherAt, int stride) {
    int difference = stride > 1 ? one[oneAt + 1] ^ other[otherAt + 1] : 0;
    difference |= stride > 2 ? one[oneAt + 2] ^ other[otherAt + 2] : 0;
    for (int word = 3; word < stride; word++) {
      difference |= one[oneAt + word] ^ other[otherAt + word];
    }
    return difference == 0;
  }

  static long hash(int first, int[] keys, int at, int stride) {
    long hash = first * ODD;
    hash = stride > 1 ? mix(hash, keys[at + 1]) : hash;
    hash = stride > 2 ? mix(hash, keys[at + 2]) : hash;
    for (int word = 3; word < stride; word++) {
      hash = mix(hash, keys[at + word]);
    }
    return ((hash ^ (hash >>> 32)) * 0xD6E8FEB86659FD93L);
  }

  private static long mix(long hash, int word) {
    return (Long.rotateLeft(hash, 29) + word) * ODD;
  }
}
