package lamport.load;

/** Starts threads, and tells a system that has none to spare from a heap that is full. */
public final class Threads {
  private Threads() {}

  public static void start(Thread thread) {
    try {
      thread.start();
    } catch (OutOfMemoryError e) {
      throw new BadInput(BadInput.Kind.ENVIRONMENT, "the system has no thread to spare", e);
    }
  }
}
