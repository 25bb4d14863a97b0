package lamport.embedded;

import java.util.Set;
import lamport.engine.Engine;
import lamport.engine.Exploration;
import lamport.engine.Limits;
import lamport.load.ClaimSubject;
import lamport.load.ProtocolSubject;
import lamport.load.Subject;
import lamport.replay.Run;
import lamport.search.Control;
import lamport.specs.Property;
import lamport.specs.Scope;

/** The default engine. It needs no install. */
public final class EmbeddedEngine implements Engine {
  /** A process's id has four bits in a step, and its mask for condition II must fit an envelope. */
  public static final int MOST_PROCESSES = 10;

  @Override
  public String name() {
    return "embedded";
  }

  @Override
  public Limits defaultLimits() {
    return new Limits(10_000_000, 2_000_000, Double.POSITIVE_INFINITY, 400);
  }

  @Override
  public Exploration explore(
      Subject subject, Scope scope, Set<Property> properties, Control control) {
    return exploreFrom(subject, Run.empty(scope), properties, control);
  }

  /** Searches from the state that a run ends in. The runs that it finds begin with that one. */
  public Exploration exploreFrom(
      Subject subject, Run leadIn, Set<Property> properties, Control control) {
    return subject instanceof ClaimSubject claim
        ? new ExecutionSpace(claim.claim(), leadIn, properties).explore(control)
        : new ScopeSearch(((ProtocolSubject) subject).protocol(), leadIn, properties, control)
            .run();
  }
}
