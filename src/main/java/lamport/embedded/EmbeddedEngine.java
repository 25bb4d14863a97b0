package lamport.embedded;

import lamport.engine.Engine;
import lamport.engine.Exploration;
import lamport.engine.Limits;
import lamport.engine.Query;
import lamport.search.Control;

/** The default engine. It needs no install. */
public final class EmbeddedEngine implements Engine {
  /** A process's id has four bits in a step, and a message has a bit for each, for condition II. */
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
  public Exploration explore(Query query, Control control) {
    return new ScopeSearch(query, control).run();
  }
}
