package lamport.io;

import org.checkerframework.checker.nullness.qual.Nullable;

/** A thread that runs a protocol's code. {@link Threads#worker} creates them. */
public final class WorkerThread extends Thread {
  /** The stack is large, for recursive protocols and for copying long linked messages. */
  private static final long STACK_BYTES = 16L << 20;

  /**
   * The guards' record of this thread. They read it in every method and loop of a protocol, where a
   * {@code ThreadLocal} would take longer than the protocol's own code.
   */
  public @Nullable Object guardState;

  WorkerThread(Runnable job) {
    super(null, job, "lamport-worker", STACK_BYTES);
  }
}
