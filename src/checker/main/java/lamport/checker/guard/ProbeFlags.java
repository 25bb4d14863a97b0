package lamport.checker.guard;

import org.checkerframework.checker.nullness.qual.Nullable;

/**
 * What the {@link LineProbes} call and write. It is no API. Each protocol gets a copy of this
 * class, so that its arrays are constants to the JIT. It calls nothing, and the copy has no line
 * numbers, so a debugger does not step into it.
 */
public final class ProbeFlags {
  /** The numbers that fit into one instruction. */
  static final int MOST_PROBES = Short.MAX_VALUE;

  static final boolean[] REACHED = new boolean[MOST_PROBES];

  /** The one thread whose probes are timed, if there is one. */
  static final @Nullable Thread[] TRACED = new Thread[1];

  /** When that thread last passed each probe. */
  static final long[] PASSED_AT = new long[MOST_PROBES];

  private static long time;

  private ProbeFlags() {}

  @SuppressWarnings("ReferenceEquality") // A thread is equal to itself alone.
  public static void pass(int probe) {
    if (!REACHED[probe]) { // Writing each time would make the cores fight over the array.
      REACHED[probe] = true;
    }
    if (TRACED[0] != null && TRACED[0] == Thread.currentThread()) {
      PASSED_AT[probe] = ++time;
    }
  }
}
