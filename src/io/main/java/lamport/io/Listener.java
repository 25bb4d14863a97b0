package lamport.io;

/** Receives notes and progress while a request runs, and can interrupt it. */
public interface Listener {
  /**
   * Reports a remark that is not part of the result. The text may quote user input, so escape it
   * before printing.
   */
  default void note(String text) {}

  default void progress(Progress progress) {}

  /**
   * Whether to stop searching, and answer with what is known. It is asked several times a second.
   */
  default boolean isInterrupted() {
    return false;
  }
}
