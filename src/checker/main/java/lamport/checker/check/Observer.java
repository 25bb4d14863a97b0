package lamport.checker.check;

import lamport.checker.search.Control;

/** Follows a check as it goes. */
public interface Observer {
  default void started(Stage stage) {}

  /** Called several times a second while a scope is searched. */
  default void searching(Control control, double seconds) {}

  /** The same for all the scopes that Java PathFinder has, from several threads. */
  default void searchingWithJpf(long states, long expected, double seconds) {}

  default void finished(ScopeResult result) {}
}
