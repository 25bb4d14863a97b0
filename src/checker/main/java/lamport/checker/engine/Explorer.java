package lamport.checker.engine;

import lamport.checker.search.Control;

/** Looks for violations within a scope, in all of its runs or in some. */
public interface Explorer {
  Exploration explore(Query query, Control control);
}
