package lamport.io;

/** Starts threads, and tells a system that has none to spare from a heap that is full. */
public final class Threads {
  /** Room for a protocol's recursion, and for copying long linked messages. */
  private static final long STACK_BYTES = 16L << 20;

  private Threads() {}

  /** A daemon, since a protocol that never returns must not keep the JVM alive. */
  public static Thread worker(Runnable job) {
    Thread thread = new Thread(null, job, "lamport-worker", STACK_BYTES);
    thread.setDaemon(true);
    return thread;
  }

  /** Starts a thread for the tool's own work, which does not keep the JVM alive. */
  public static void daemon(String name, Runnable job) {
    Thread thread = new Thread(job, name);
    thread.setDaemon(true);
    start(thread);
  }

  /** What a job on another thread has thrown, for the caller to throw as its own. */
  public static RuntimeException causeOf(Exception wrapper) {
    if (wrapper.getCause() instanceof Error error) {
      throw error;
    }
    return wrapper.getCause() instanceof RuntimeException cause
        ? cause
        : new IllegalStateException(wrapper);
  }

  public static void start(Thread thread) {
    try {
      thread.start();
    } catch (OutOfMemoryError e) {
      throw new BadInput(FailureKind.ENVIRONMENT, "the system has no thread to spare", e);
    }
  }
}
