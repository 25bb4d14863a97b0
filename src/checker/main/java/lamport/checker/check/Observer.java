package lamport.checker.check;

import lamport.checker.search.Control;

/** Follows a check as it goes. */
public interface Observer {
  default void started(Stage stage) {}

  /** Called several times a second while a scope is searched. */
  default void searching(Control control) {}

  /** The same for all the scopes that Java PathFinder has, from several threads. */
  default void searchingWithJpf(long states, long expected) {}

  /** Whether to end the check, with the verdicts that it has so far. */
  default boolean isInterrupted() {
    return false;
  }

  /** An observer that interrupts when this one does, and shows nothing. */
  default Observer silent() {
    return new Observer() {
      @Override
      public boolean isInterrupted() {
        return Observer.this.isInterrupted();
      }
    };
  }
}
