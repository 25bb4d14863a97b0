package lamport.check;

import lamport.search.Control;

/** Follows a check as it goes. */
public interface Observer {
  default void started(Stage stage) {}

  /** Called several times a second while a scope is searched. */
  default void searching(Control control, double seconds) {}

  default void finished(ScopeResult result) {}
}
