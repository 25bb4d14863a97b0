package lamport.checker.embedded;

import java.util.List;
import java.util.function.BooleanSupplier;
import java.util.stream.Stream;
import lamport.checker.engine.Engine;
import lamport.checker.engine.Exploration;
import lamport.checker.engine.Explorer;
import lamport.checker.engine.Hint;
import lamport.checker.engine.LabelledSpace;
import lamport.checker.engine.Limits;
import lamport.checker.engine.Query;
import lamport.checker.engine.ScopeSearch;
import lamport.checker.search.Control;
import lamport.checker.search.Limit;
import lamport.semantics.Bound;
import lamport.semantics.Scope;
import org.checkerframework.checker.nullness.qual.Nullable;

/** Tries every interleaving within a scope. It is the default engine, and needs no install. */
public final class EmbeddedEngine implements Explorer {
  /**
   * The limit comes from packing: a step has four bits for a process's id, and a message has one
   * bit for each process to track condition II.
   */
  public static final int MOST_PROCESSES = 10;

  /** The limits on each default scope that must be searched in full. */
  public static final Limits DEFAULT_LIMITS =
      new Limits(10_000_000, 2_000_000, Double.POSITIVE_INFINITY, 400);

  /**
   * Graphs up to this size are searched breadth-first and without reduction. That takes only a
   * moment, and gives a count of states that other tools can confirm.
   */
  private static final long SMALL = 500_000;

  /** With fewer, most states lie in a few large regions, and a sweep is slower than a search. */
  private static final int FEWEST_CLOCK_VALUES = 5;

  private final long small;
  private final boolean mayReduce;

  /** An engine that reduces a large graph by {@link LazyDelivery}, where that is sound. */
  public EmbeddedEngine() {
    this(SMALL, true);
  }

  EmbeddedEngine(long small, boolean mayReduce) {
    this.small = small;
    this.mayReduce = mayReduce;
  }

  public static EmbeddedEngine reducingPast(long states) {
    return new EmbeddedEngine(states, true);
  }

  public static EmbeddedEngine ofEveryState() {
    return new EmbeddedEngine(SMALL, false);
  }

  @Override
  public Exploration explore(Query query, Control control) {
    if (!TimeProbe.suits(query)) {
      return explore(query, null, control);
    }
    TimeProbe probe = new TimeProbe(query.scope());
    Exploration still = explore(query, probe, control);
    if (!probe.hasMattered()) {
      return still.withHints(
          Stream.concat(still.hints().stream(), Stream.<Hint>of(new Hint.TimeChangesNothing()))
              .toList());
    } else if (control.isStopped()) {
      return Exploration.unfinished(Engine.EMBEDDED, still.violations(), 0, control.reached());
    }
    Exploration moving = explore(query, null, control);
    return moving.withRunsOf(still.withRunsOf(moving));
  }

  private Exploration explore(Query query, @Nullable TimeProbe probe, Control control) {
    Scope scope = probe == null ? query.scope() : probe.withoutJumps();
    ProtocolSpace space =
        new ProtocolSpace(query.subject().protocol(), scope, query.requirements(), null, probe);
    if (!space.start()) {
      return Exploration.ofThrowingStart(Engine.EMBEDDED, query.leadIn());
    }
    query.leadIn().steps().forEach(space::moveStart);
    Exploration found = searchBySize(space, query, control);
    space.stateLabels.audit();
    Limit limit = found.limit();
    boolean isDiagnosed =
        query.wantsDiagnosis()
            && limit != null
            && limit != Limit.INTERRUPT
            && limit != Limit.VIOLATION;
    return isDiagnosed ? found.withHints(diagnose(query, space)) : found;
  }

  private Exploration searchBySize(ProtocolSpace space, Query query, Control control) {
    BooleanSupplier reduces = () -> mayReduce && space.isReducible();
    SpaceView beginning =
        SpaceView.whileSmall(
            space,
            states ->
                reduces.getAsBoolean()
                    ? states > small
                    : states > small / 10 && suitsSweep(space, query, control));
    Exploration first = search(beginning, query, control);
    if (!beginning.hasGivenWay()) {
      return first;
    }
    Exploration known = first;
    if (reduces.getAsBoolean()) {
      // Runs that the first search found are kept, so that the user sees the same ones as without
      // reduction.
      known =
          searchLarge(space, SpaceView.reduced(space), first, query, control)
              .asReduced()
              .withRunsOf(first);
      boolean isAllViolated = !known.complete() && known.limit() == null;
      if (space.isReducible() || isAllViolated) {
        return known;
      } else if (control.isStopped()) {
        return known.endedBy(control.reached());
      }
      // The reduced search has met something that makes the reduction unsound, so the full graph
      // must be searched. The violations that it found are real, but may have shorter runs.
    }
    Exploration whole = searchLarge(space, space, first, query, control);
    return whole.withRunsOf(known.withRunsOf(whole));
  }

  /** Tries a sweep first. If that finds a further violation, only a search can give the run. */
  private static Exploration searchLarge(
      ProtocolSpace space, LabelledSpace graph, Exploration first, Query query, Control control) {
    Exploration swept =
        suitsSweep(space, query, control)
                && first.violations().keySet().stream().noneMatch(query::isEndedBy)
            ? new ScopeSearch(Engine.EMBEDDED, graph, query, control).sweep(first)
            : null;
    return swept != null ? swept : search(graph, query, control);
  }

  /**
   * A sweep pays only if it gets to the end. A search that a limit will cut short should instead
   * cover all the short runs.
   */
  private static boolean suitsSweep(ProtocolSpace space, Query query, Control control) {
    return query.subject().isClocked()
        && query.scope().get(Bound.MAX_CLOCK) >= FEWEST_CLOCK_VALUES
        && !query.scope().isEndless()
        && !query.scope().limits(Bound.MAX_STEPS)
        && !control.hasBudget()
        && !space.needsCycles();
  }

  private static Exploration search(LabelledSpace space, Query query, Control control) {
    return new ScopeSearch(Engine.EMBEDDED, space, query, control).run(space.labels().wanted());
  }

  private static List<Hint> diagnose(Query query, ProtocolSpace space) {
    if (query.subject().problem().offersMessages()) {
      return List.of(); // In these problems the state is meant to grow.
    }
    List<Hint> fields = FieldSpread.of(space.caches);
    List<Hint> growth = ChannelGrowth.of(space.channels, query.scope(), !fields.isEmpty());
    if (query.subject().isClocked() && query.scope().isEndless()) {
      return Stream.concat(Stream.<Hint>of(new Hint.EndlessScope()), growth.stream()).toList();
    }
    return growth.isEmpty() ? fields : growth;
  }
}
