package lamport.io;

/** Whoever waits for the answer to a request, in this JVM or in its parent. */
public interface Listener {
  /** Something that the user should know beside the result. It may quote the user's own text. */
  default void note(String text) {}

  default void progress(Progress progress) {}

  /**
   * Whether to stop searching, and answer with what is known. It is asked several times a second.
   */
  default boolean isInterrupted() {
    return false;
  }
}
