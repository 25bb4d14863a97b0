package lamport.checker.check;

import lamport.checker.replay.Counterexample;
import lamport.checker.search.Control;

/** Receives the progress of a check, and can interrupt it. */
public interface Observer {
  default void started(Stage stage) {}

  /**
   * Reports a violation as soon as its stage has ended. The check may go on with other properties.
   */
  default void found(Counterexample violation) {}

  /** Called several times a second while a scope is searched. */
  default void searching(Control control) {}

  /** Reports the total progress of all JPF searches. It is called from several threads. */
  default void searchingWithJpf(long states, long expected) {}

  /** Whether to end the check, with the verdicts that it has so far. */
  default boolean isInterrupted() {
    return false;
  }

  /** Returns an observer that ignores progress, but is interrupted whenever this one is. */
  default Observer silent() {
    return new Observer() {
      @Override
      public boolean isInterrupted() {
        return Observer.this.isInterrupted();
      }
    };
  }
}
