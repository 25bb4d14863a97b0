package lamport.checker.embedded;

import java.util.List;
import java.util.stream.Stream;
import lamport.checker.engine.Engine;
import lamport.checker.engine.Exploration;
import lamport.checker.engine.Explorer;
import lamport.checker.engine.LabelledSpace;
import lamport.checker.engine.Limits;
import lamport.checker.engine.Query;
import lamport.checker.engine.ScopeSearch;
import lamport.checker.search.Control;
import lamport.checker.search.Limit;

/** Tries every interleaving within a scope. It is the default engine, and needs no install. */
public final class EmbeddedEngine implements Explorer {
  /** A process's id has four bits in a step, and a message has a bit for each, for condition II. */
  public static final int MOST_PROCESSES = 10;

  /** The limits on each default scope that must be searched in full. */
  public static final Limits DEFAULT_LIMITS =
      new Limits(10_000_000, 2_000_000, Double.POSITIVE_INFINITY, 400);

  /** What a user should know of an {@linkplain Scope#isEndless endless} scope. */
  public static final String ENDLESS =
      "With unbounded rounds a rising clock makes the states endless, so a search can find a"
          + " violation, but never pass. Bound it with --rounds or --max-clock.";

  /**
   * Small graphs are searched whole, which takes a moment and gives a count that others can check.
   */
  private static final long SMALL = 500_000;

  private final long mostUnreduced;

  /** It reduces a large graph where that is sound. */
  public EmbeddedEngine() {
    this(SMALL);
  }

  private EmbeddedEngine(long mostUnreduced) {
    this.mostUnreduced = mostUnreduced;
  }

  public static EmbeddedEngine reducingPast(long states) {
    return new EmbeddedEngine(states);
  }

  public static EmbeddedEngine ofEveryState() {
    return new EmbeddedEngine(Long.MAX_VALUE);
  }

  @Override
  public Exploration explore(Query query, Control control) {
    ProtocolSpace space =
        new ProtocolSpace(query.subject().protocol(), query.scope(), query.requirements());
    if (!space.start()) {
      return Exploration.ofThrowingStart(Engine.EMBEDDED, query.leadIn());
    }
    query.leadIn().steps().forEach(space::moveStart);
    Exploration found = reducedIfLarge(space, query, control);
    space.stateLabels.audit();
    Limit limit = found.limit();
    boolean isDiagnosed = query.wantsDiagnosis() && limit != null && limit != Limit.INTERRUPT;
    return isDiagnosed ? found.withHints(diagnose(query, space)) : found;
  }

  private Exploration reducedIfLarge(ProtocolSpace space, Query query, Control control) {
    SpaceView small = SpaceView.whileSmall(space, mostUnreduced);
    Exploration first = search(small, query, control);
    if (!small.hasGivenWay()) {
      return first;
    }
    // A run that the first search has found is kept, so that it is the same as with no reduction.
    Exploration reduced =
        search(SpaceView.reduced(space), query, control).asReduced().withRunsOf(first);
    boolean isAllViolated = !reduced.complete() && reduced.limit() == null;
    if (space.isReducible() || isAllViolated) {
      return reduced;
    }
    // What rules the reduction out has shown only now. The violations stand all the same.
    if (control.isStopped()) {
      return reduced.endedBy(control.reached());
    }
    Exploration whole = search(space, query, control);
    return whole.withRunsOf(reduced.withRunsOf(whole));
  }

  private static Exploration search(LabelledSpace space, Query query, Control control) {
    return new ScopeSearch(Engine.EMBEDDED, space, query, control).run(space.labels().wanted());
  }

  private static List<String> diagnose(Query query, ProtocolSpace space) {
    if (query.subject().problem().offersMessages()) {
      return List.of(); // The processes and the channels are meant to keep everything.
    }
    List<String> fields = FieldSpread.of(space.caches);
    List<String> growth = ChannelGrowth.of(space.channels, query.scope(), !fields.isEmpty());
    if (query.subject().isClocked() && query.scope().isEndless()) {
      return Stream.concat(Stream.of(ENDLESS), growth.stream()).toList();
    }
    return growth.isEmpty() ? fields : growth;
  }
}
