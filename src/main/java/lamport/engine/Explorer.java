package lamport.engine;

import java.util.Set;
import lamport.load.Subject;
import lamport.search.Control;
import lamport.specs.Property;
import lamport.specs.Scope;

/** Looks for violations within a scope, in all of its runs or in some. */
public interface Explorer {
  /** The properties are those that apply. Exceptions are always looked for. */
  Exploration explore(Subject subject, Scope scope, Set<Property> properties, Control control);
}
