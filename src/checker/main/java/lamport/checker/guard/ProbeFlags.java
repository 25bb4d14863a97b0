package lamport.checker.guard;

import org.checkerframework.checker.nullness.qual.Nullable;

/**
 * The flags that {@link LineProbes} set. The class is public only so that instrumented code can
 * reach it.
 *
 * <p>Each protocol gets its own copy of this class, so that the JIT compiler can treat the arrays
 * as constants. The copy has no line numbers, so a debugger does not step into it.
 */
public final class ProbeFlags {
  /** A probe's number has to fit into one {@code sipush} instruction. */
  static final int MOST_PROBES = Short.MAX_VALUE;

  static final boolean[] REACHED = new boolean[MOST_PROBES];

  /** The one thread for which the order of probes is recorded, if there is one. */
  static final @Nullable Thread[] TRACED = new Thread[1];

  /** When that thread last passed each probe. */
  static final long[] PASSED_AT = new long[MOST_PROBES];

  private static long time;

  private ProbeFlags() {}

  @SuppressWarnings("ReferenceEquality") // A thread is equal to itself alone.
  public static void pass(int probe) {
    if (!REACHED[probe]) { // Writing every time would make cores contend for the cache line.
      REACHED[probe] = true;
    }
    if (TRACED[0] != null && TRACED[0] == Thread.currentThread()) {
      PASSED_AT[probe] = ++time;
    }
  }
}
