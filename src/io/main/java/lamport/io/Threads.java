package lamport.io;

/**
 * Creates and starts the tool's threads. If the system cannot create one, that is reported as a
 * problem with the machine and not as a full heap.
 */
public final class Threads {
  private Threads() {}

  /**
   * Creates a thread to run a protocol's code. It is a daemon, so that code which never returns
   * cannot keep the JVM alive.
   */
  public static Thread worker(Runnable job) {
    Thread thread = new WorkerThread(job);
    thread.setDaemon(true);
    return thread;
  }

  /** Starts a thread for the tool's own work, which does not keep the JVM alive. */
  public static void daemon(String name, Runnable job) {
    Thread thread = new Thread(job, name);
    thread.setDaemon(true);
    start(thread);
  }

  /**
   * Unwraps what a job threw on another thread, for the caller to rethrow. An Error is thrown
   * directly.
   */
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
