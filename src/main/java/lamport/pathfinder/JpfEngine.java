package lamport.pathfinder;

import lamport.embedded.EmbeddedEngine;
import lamport.engine.Engine;
import lamport.engine.Exploration;
import lamport.engine.Limits;
import lamport.engine.Query;
import lamport.io.BadInput;
import lamport.search.Control;
import lamport.search.Limit;
import lamport.semantics.Liveness;
import lamport.semantics.Requirement;

/**
 * JPF with a second opinion. JPF runs the code without the guards, passes some messages by
 * reference, and keeps 64-bit hashes of states, since whole ones take some 30 KB each. So the
 * embedded engine goes through the scope first. It can refuse the protocol, or veto a pass; every
 * verdict and figure is JPF's own.
 */
public final class JpfEngine implements Engine {
  private final JpfSearch jpf;

  public JpfEngine(JpfHome home) {
    jpf = new JpfSearch(home);
  }

  @Override
  public String name() {
    return "jpf";
  }

  @Override
  public Limits defaultLimits() {
    return new Limits(6_000_000, Long.MAX_VALUE, 6 * 3600, 300);
  }

  @Override
  public Exploration explore(Query query, Control control) {
    Exploration guarded = new EmbeddedEngine().explore(query, control);
    Exploration found = jpf.explore(query, control).withHints(guarded.hints());
    Limit limit = guarded.limit();
    if (found.complete() && !guarded.complete() && limit != null) {
      return found.endedBy(limit);
    }
    for (Requirement broken : query.subject().problem().reported()) {
      boolean doubted = broken instanceof Liveness && found.livenessDoubt() != null;
      if (guarded.violations().containsKey(broken)
          && found.complete()
          && !doubted
          && !found.violations().containsKey(broken)) {
        throw new BadInput(
            "Java PathFinder misses a run that breaks "
                + broken
                + " on the real JVM, most likely"
                + " because it cannot copy this protocol's messages. Use the default engine.");
      }
    }
    return found;
  }
}
