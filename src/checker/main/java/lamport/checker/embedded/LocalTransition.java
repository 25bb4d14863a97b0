package lamport.checker.embedded;

import lamport.checker.engine.Labels;
import lamport.checker.search.IdSpaceFull;

/**
 * The cached outcome of a local step, packed into one long: the next local state, the number of the
 * list of sends, and the labels of what it violates.
 */
final class LocalTransition {
  /** The most local states, and the most lists of sends, that can be numbered. */
  static final int MOST_IDS = 1 << 26;

  /** A mask of the {@link Labels} that fit. */
  static final int LABELS = (1 << 10) - 1;

  private static final int LEAVES_SCOPE = 1 << 10;

  /** Always set, so that no transition equals {@link TransitionTable#UNKNOWN}. */
  private static final int KNOWN = 1 << 11;

  private static final int SENDS_SHIFT = 12;
  private static final int LOCAL_SHIFT = 38;

  static final long THREW = KNOWN | Labels.THROWS;
  static final long CUT = KNOWN | LEAVES_SCOPE;

  private LocalTransition() {}

  static long of(int local, int sendList, int labels) {
    if (local >= MOST_IDS || sendList >= MOST_IDS) {
      throw new IdSpaceFull("local states");
    }
    return ((long) local << LOCAL_SHIFT) | ((long) sendList << SENDS_SHIFT) | labels | KNOWN;
  }

  /** Whether it neither threw nor left the scope. */
  static boolean hasTarget(long transition) {
    return (transition & (Labels.THROWS | LEAVES_SCOPE)) == 0;
  }

  /** Whether it has a target, and neither sends nor has a label. */
  static boolean isSilent(long transition) {
    return (transition & ((1L << LOCAL_SHIFT) - 1)) == KNOWN;
  }

  static int labels(long transition) {
    return (int) transition & LABELS;
  }

  static int local(long transition) {
    return (int) (transition >>> LOCAL_SHIFT);
  }

  static int sendList(long transition) {
    return (int) (transition >>> SENDS_SHIFT) & (MOST_IDS - 1);
  }
}
