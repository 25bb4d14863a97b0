package lamport.checker.simulate;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntPredicate;
import java.util.function.Predicate;
import lamport.checker.engine.Exploration;
import lamport.checker.engine.Explorer;
import lamport.checker.engine.Hint;
import lamport.checker.engine.Query;
import lamport.checker.guard.GuardedProtocol;
import lamport.checker.replay.Run;
import lamport.checker.search.Control;
import lamport.semantics.Bound;
import lamport.semantics.Liveness;
import lamport.semantics.Problem;
import lamport.semantics.Requirement;
import lamport.semantics.Scope;

/** Looks for violations in seeded runs on the plain world. */
public final class Sampler implements Explorer {
  /**
   * Which runs to make: at most {@code runs} of them, and no new one once they total {@code steps}
   * steps.
   */
  public record RunBudget(long seed, long runs, long steps) {}

  /**
   * The most processes at which starvation under endless requests is tested. With more, confirming
   * it would exceed the limit on a run's length.
   */
  public static final int MOST_TO_SATURATE = 12;

  /** The most early timeouts in one run, unless the user has given a number. */
  public static final int MOST_EARLY_TIMEOUTS = 100;

  /** The largest counter value that {@link #largeCounters} tries to reach. */
  public static final long LARGEST_COUNTER = CountingRun.LAST_THRESHOLD;

  /** No counter below this is known to break careless code. */
  public static final long SMALLEST_COUNTER = 99;

  /** The {@link #firstFew} runs go only this high, so that each threshold gets enough of them. */
  private static final long FIRST_COUNTER = 255;

  private static final RunBudget SECOND_LOOK = new RunBudget(1, 200, 300_000);

  /** Whatever a protocol does, a run in the default plan counts as at least this many steps. */
  private static final int LEAST_STEPS = 10;

  /** {@link #firstFew} has the budget divided by this. */
  private static final int SHARE_OF_THE_FIRST = 16;

  /** Makes the workload. Its last argument is the budget of steps. */
  private interface WorkloadSource {
    Workload of(Query query, Control control, long steps);
  }

  private final WorkloadSource source;
  private final RunBudget batch;
  private final IntPredicate supports;

  /**
   * Whether this is a stage of a check. A stage continues after a violation, and narrows the scope
   * of each counterexample to what it needs.
   */
  private final boolean isStage;

  /** The requirements whose violation ends the sampling. */
  private final Predicate<Requirement> decisive;

  private Sampler(WorkloadSource source, RunBudget batch, IntPredicate supports, boolean isStage) {
    this(source, batch, supports, isStage, one -> !isStage);
  }

  private Sampler(
      WorkloadSource source,
      RunBudget batch,
      IntPredicate supports,
      boolean isStage,
      Predicate<Requirement> decisive) {
    this.decisive = decisive;
    this.source = source;
    this.batch = batch;
    this.supports = supports;
    this.isStage = isStage;
  }

  /**
   * Makes the given number of runs in the query's scope, and stops at the first violation.
   *
   * @param audits whether the first few runs are audited as a search is, which is slow
   */
  public static Sampler inScope(
      long seed, long runs, Schedule schedule, IntPredicate supports, boolean audits) {
    return new Sampler(
        (query, control, budget) -> {
          boolean needsAudits = audits && !query.subject().classes().isEmpty();
          return query.subject().problem().offersMessages()
              ? RandomEvents.atSizes(query.scope(), List.of(query.scope().processes()), needsAudits)
              : Workloads.inScope(query.scope(), schedule, needsAudits, seed - 1);
        },
        new RunBudget(seed, runs, Long.MAX_VALUE),
        supports,
        false);
  }

  /** Makes a few runs in a scope whose exhaustive search was cut short. */
  public static Sampler secondLook() {
    return new Sampler(
        (query, control, budget) -> Workloads.inScope(query.scope(), Schedule.MIXED, false, 0),
        SECOND_LOOK,
        size -> false,
        false);
  }

  /** Goes round each of the loops, with timers that fire fairly. */
  public static Sampler following(List<Run> loops) {
    List<Run> shortestFirst =
        loops.stream().sorted(Comparator.comparingInt(run -> run.steps().size())).toList();
    Workload workload = (number, random) -> Workloads.following(shortestFirst.get((int) number));
    return new Sampler(
        (query, control, budget) -> workload,
        new RunBudget(1, loops.size(), Long.MAX_VALUE),
        size -> false,
        true);
  }

  /** Short runs at each of the sizes. A failure is shrunk to any size that is supported. */
  public static Sampler anySize(List<Integer> sizes, IntPredicate supports, long steps) {
    return stage(
        (query, control, budget) ->
            query.subject().problem().offersMessages()
                ? RandomEvents.atSizes(query.scope(), sizes, false)
                : Workloads.anySize(query.scope(), sizes),
        supports,
        steps);
  }

  public static Sampler starvation(List<Integer> sizes, long steps) {
    return stage(
        (query, control, budget) -> Workloads.starvation(query.scope(), sizes),
        sizes::contains,
        steps);
  }

  public static Sampler earlyTimeouts(List<Integer> sizes, long steps) {
    return stage(
        (query, control, budget) -> Workloads.earlyTimeouts(query.scope(), sizes),
        sizes::contains,
        steps);
  }

  public static Sampler manyRounds(List<Integer> sizes, long steps) {
    return stage(
        (query, control, budget) -> Workloads.manyRounds(query.scope(), sizes),
        sizes::contains,
        steps);
  }

  /** The effort multiplies the budget of the long runs that raise the counters. */
  public static Sampler largeCounters(List<Integer> sizes, long steps, int effort) {
    return stage(
        (query, control, budget) ->
            new LargeCounters(
                query,
                control,
                sizes,
                budget,
                effort,
                budget < steps ? FIRST_COUNTER : LARGEST_COUNTER),
        sizes::contains,
        steps);
  }

  /** The same runs, but only the first few. */
  public Sampler firstFew() {
    return stage(source, supports, batch.steps / SHARE_OF_THE_FIRST);
  }

  /** The same stage, which ends once one of the chosen requirements is violated. */
  public Sampler until(Predicate<Requirement> chosen) {
    return new Sampler(source, batch, supports, isStage, chosen);
  }

  private static Sampler stage(WorkloadSource source, IntPredicate supports, long steps) {
    return new Sampler(source, new RunBudget(1, steps / LEAST_STEPS, steps), supports, true);
  }

  /**
   * A run ends at its first violation. So once a requirement is found broken, the trials are played
   * again without it, to test the others.
   */
  @Override
  public Exploration explore(Query query, Control control) {
    GuardedProtocol protocol = query.subject().protocol();
    List<Requirement> standing = new ArrayList<>(query.requirements());
    Map<Requirement, Run> violations = new HashMap<>();

    boolean seeksLoop = true;
    while (true) {
      boolean stopsAtStall = seeksLoop && Liveness.in(standing) != null;
      Trials trials =
          new Trials(
              protocol,
              source.of(
                  new Query(query.subject(), query.scope(), List.copyOf(standing)),
                  control,
                  batch.steps),
              List.copyOf(standing),
              batch,
              control,
              outcome ->
                  outcome.broken() == null
                      ? outcome.isStalled() && stopsAtStall
                      : !violations.containsKey(outcome.broken()));
      trials.playAll();
      Trials.TrialOutcome failure = trials.failure();
      if (failure == null) {
        return trials.result(violations);
      }
      Trial trial = trials.trial(failure.number());
      FailedTrial failed = new FailedTrial(query.subject(), trials, trial, supports, control);
      Run run = failed.counterexample();
      seeksLoop &= !failure.isStalled();
      if (run != null) {
        Requirement broken = failed.requirement();
        violations.put(broken, isStage ? tightened(run, broken, protocol.problem) : run);
        standing.remove(broken);
        if ((decisive.test(broken) && !broken.isGoal())
            || standing.isEmpty()
            || broken.equals(Requirement.NO_EXCEPTION)) {
          Hint origin = new Hint.FailedRun(failure.number() + 1, batch.seed, trial.note(), run);
          return trials.result(violations).withHints(isStage ? List.of() : List.of(origin));
        }
      }
    }
  }

  /**
   * The same run in a scope with no more rounds, application messages, timeouts and jumps than it
   * takes.
   */
  private static Run tightened(Run run, Requirement broken, Problem problem) {
    Scope scope = run.scope().with(Bound.TIME_JUMPS, used(run, Bound.TIME_JUMPS));
    if (problem.takes(Bound.EVENTS)) {
      return run.in(scope.with(Bound.EVENTS, Math.max(1, used(run, Bound.EVENTS))));
    }
    // A process that cannot request again waits only if it has a round left.
    int spare = broken instanceof Liveness && problem.refusableRequest() != null ? 1 : 0;
    int rounds = Math.max(1, run.mostRounds() + spare);
    int allowed = scope.get(Bound.TIMEOUTS);
    boolean hasSpare = allowed > 1 && allowed != Scope.UNBOUNDED;
    return run.in(
        scope
            .with(Bound.TIMEOUTS, hasSpare ? Math.min(allowed, used(run, Bound.TIMEOUTS)) : allowed)
            .with(Bound.APP_MESSAGES, used(run, Bound.APP_MESSAGES))
            .with(Bound.ROUNDS, run.loops() ? Scope.UNBOUNDED : rounds));
  }

  private static int used(Run run, Bound budget) {
    return (int) run.steps().stream().filter(step -> step.action.budget == budget).count();
  }
}
