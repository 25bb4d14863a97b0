package lamport.checker.engine;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import lamport.checker.replay.Run;
import lamport.checker.search.Limit;
import lamport.semantics.Requirement;
import org.checkerframework.checker.nullness.qual.Nullable;

/**
 * What an explorer found in one scope.
 *
 * @param violations a run for each requirement that is violated; from a search, a shortest one
 * @param complete whether every state was searched, or every sampled run was made
 * @param limit the limit that ended the exploration or its search for cycles; null if none did
 * @param livenessDoubt why liveness cannot be said to hold, even if it is complete
 * @param timerLoops loops in which a process waits, and a timer is set but the scope allows no more
 *     timeouts. Liveness holds only if each loop ends once its timers fire.
 * @param statistics lines of statistics as the engine printed them
 */
public record Exploration(
    Engine engine,
    Map<Requirement, Run> violations,
    Effort effort,
    boolean complete,
    @Nullable Limit limit,
    @Nullable LivenessDoubt livenessDoubt,
    List<Run> timerLoops,
    Grants.Totals grants,
    List<Hint> hints,
    List<String> statistics) {

  /** How much was tried. */
  public sealed interface Effort {}

  /**
   * The extent of a search, which checked every run of up to {@code depth} steps.
   *
   * @param isReduced whether the states were counted with state-space reduction
   */
  public record Searched(long states, int depth, boolean isReduced) implements Effort {
    public Searched(long states, int depth) {
      this(states, depth, false);
    }
  }

  /**
   * The extent of sampling: the finished runs, their total steps, the most grants in one run, and
   * the largest clock value.
   *
   * @param mostRounds the most requests of one process in one run; for a clock, its events
   */
  public record Sampled(long runs, long steps, long mostGrants, long largestStamp, long mostRounds)
      implements Effort {}

  public Exploration {
    violations = Map.copyOf(violations);
    hints = List.copyOf(hints);
    statistics = List.copyOf(statistics);
  }

  /** Returns the result for a protocol that throws during start-up, and so has no initial state. */
  public static Exploration ofThrowingStart(Engine engine, Run empty) {
    return unfinished(engine, Map.of(Requirement.NO_EXCEPTION, empty), 0, null);
  }

  /** Returns an incomplete result of depth 0, which makes no claim about any run. */
  public static Exploration unfinished(
      Engine engine, Map<Requirement, Run> violations, long states, @Nullable Limit limit) {
    Effort effort = new Searched(states, 0);
    return new Exploration(
        engine,
        violations,
        effort,
        false,
        limit,
        null,
        List.of(),
        Grants.Totals.NONE,
        List.of(),
        List.of());
  }

  /** How many states were searched; 0 for sampled runs. */
  public long states() {
    return effort instanceof Searched searched ? searched.states : 0;
  }

  public boolean isSampled() {
    return effort instanceof Sampled;
  }

  public Exploration withStatistics(List<String> lines) {
    return with(hints, lines);
  }

  public Exploration withHints(List<Hint> advice) {
    return with(advice, statistics);
  }

  /** Returns a copy that is marked as using state-space reduction. */
  public Exploration asReduced() {
    Searched searched = (Searched) effort;
    return with(violations, new Searched(searched.states, searched.depth, true), complete, limit);
  }

  /** Adds the other exploration's violations. Where both have one, the other's run is kept. */
  public Exploration withRunsOf(Exploration other) {
    Map<Requirement, Run> all = new HashMap<>(violations);
    all.putAll(other.violations);
    return with(all, effort, complete, limit);
  }

  /** Adds the violations and any doubt from a follow-up search for starvation. */
  public Exploration followedBy(Exploration second) {
    Map<Requirement, Run> all = new HashMap<>(second.violations);
    all.putAll(violations);
    LivenessDoubt doubt =
        Stream.<@Nullable LivenessDoubt>of(
                livenessDoubt,
                second.livenessDoubt,
                second.limit == null ? null : LivenessDoubt.OfSearch.CYCLES_UNFINISHED)
            .flatMap(one -> Stream.<LivenessDoubt>ofNullable(one))
            .reduce(LivenessDoubt::and)
            .orElse(null);
    return new Exploration(
        engine, all, effort, complete, limit, doubt, List.of(), grants, hints, statistics);
  }

  public Exploration endedBy(@Nullable Limit reached) {
    return with(violations, effort, false, reached);
  }

  private Exploration with(
      Map<Requirement, Run> runs, Effort tried, boolean isAll, @Nullable Limit end) {
    return new Exploration(
        engine, runs, tried, isAll, end, livenessDoubt, timerLoops, grants, hints, statistics);
  }

  private Exploration with(List<Hint> tips, List<String> log) {
    return new Exploration(
        engine, violations, effort, complete, limit, livenessDoubt, timerLoops, grants, tips, log);
  }
}
