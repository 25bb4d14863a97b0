package lamport.embedded;

/** A remembered local step in one long: the next local state, the list of sends, and flags. */
final class PackedStep {
  static final int THREW = 1;
  static final int CUT = 2;
  static final int BREAKS_CLOCK = 4;

  /** Keeps every outcome apart from {@link Memo#UNKNOWN}. */
  private static final int KNOWN = 8;

  private PackedStep() {}

  static long of(int local, int sendList, int flags) {
    return ((long) local << 34) | ((long) sendList << 4) | flags | KNOWN;
  }

  static long deadEnd(int flag) {
    return of(0, 0, flag);
  }

  static boolean has(long outcome, int flags) {
    return (outcome & flags) != 0;
  }

  static int local(long outcome) {
    return (int) (outcome >>> 34);
  }

  static int sendList(long outcome) {
    return (int) (outcome >>> 4) & ((1 << 30) - 1);
  }
}
