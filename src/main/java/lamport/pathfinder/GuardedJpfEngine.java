package lamport.pathfinder;

import java.util.Set;
import lamport.embedded.EmbeddedEngine;
import lamport.engine.Engine;
import lamport.engine.Exploration;
import lamport.engine.Limits;
import lamport.io.BadInput;
import lamport.load.Subject;
import lamport.search.Control;
import lamport.specs.Property;
import lamport.specs.Scope;

/**
 * JPF with a second opinion. JPF runs the code without the guards, passes some messages by
 * reference, and keeps 64-bit hashes of states, since whole ones take some 30 KB each. So the
 * embedded engine goes through the scope first. It can refuse the protocol, or veto a pass; every
 * verdict and figure is JPF's own.
 */
public final class GuardedJpfEngine implements Engine {
  private final JpfEngine jpf;

  public GuardedJpfEngine(JpfEngine jpf) {
    this.jpf = jpf;
  }

  @Override
  public String name() {
    return jpf.name();
  }

  @Override
  public Limits defaultLimits() {
    return jpf.defaultLimits();
  }

  @Override
  public Exploration explore(
      Subject subject, Scope scope, Set<Property> properties, Control control) {

    Exploration guarded = new EmbeddedEngine().explore(subject, scope, properties, control);
    Exploration found = jpf.explore(subject, scope, properties, control);
    found.diagnosis = guarded.diagnosis;
    if (found.complete && !guarded.complete && guarded.limit != null) {
      found.complete = false;
      found.limit = guarded.limit;
    }
    for (Property property : guarded.violations.keySet()) {
      boolean doubted = property.isLiveness() && found.progressDoubt != null;
      if (found.complete && !doubted && !found.violations.containsKey(property)) {
        throw new BadInput(
            "Java PathFinder misses a run that breaks "
                + property
                + " on the real JVM, most likely"
                + " because it cannot copy this protocol's messages. Use the default engine.");
      }
    }
    return found;
  }
}
