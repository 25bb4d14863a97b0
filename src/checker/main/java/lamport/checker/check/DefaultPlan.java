package lamport.checker.check;

import static lamport.semantics.Bound.APP_MESSAGES;
import static lamport.semantics.Bound.EVENTS;
import static lamport.semantics.Bound.PROCESSES;
import static lamport.semantics.Bound.REQUESTS;
import static lamport.semantics.Bound.ROUNDS;
import static lamport.semantics.Bound.SKEW;
import static lamport.semantics.Bound.TIMEOUTS;
import static lamport.semantics.Bound.TIME_JUMPS;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Set;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import lamport.checker.check.Stage.StageKind;
import lamport.checker.embedded.EmbeddedEngine;
import lamport.checker.engine.Limits;
import lamport.checker.load.ProtocolAnnotations;
import lamport.checker.load.Subject;
import lamport.checker.simulate.Sampler;
import lamport.semantics.Problem;
import lamport.semantics.Scope;

/**
 * The stages of a check for which the user gave no size. Small scopes are searched in full, and
 * then larger ones are searched or sampled along each {@link Dimension}. Budgets count states or
 * steps instead of seconds, so that the verdict is the same on every machine.
 *
 * @param base the smallest scope, with the network and the faults that all stages share
 * @param fixed the names of the settings that the user has given, which no stage may vary
 * @param limits the limits on the required scopes
 * @param effort multiplies every other budget
 */
public record DefaultPlan(
    Subject subject,
    ProtocolAnnotations declared,
    Scope base,
    Set<String> fixed,
    Limits limits,
    int effort) {
  /** The most processes in a sampled run, unless the protocol or the exercise lists its sizes. */
  public static final int MOST_SAMPLED = 12;

  private static final int FEW = 5;

  /** The most jumps of the time of day in a searched run, and in a sampled one. */
  private static final int FEW_JUMPS = 3;

  private static final int MANY_JUMPS = 100;

  /** The budget of each wider scope. */
  private static final Limits WIDER = new Limits(400_000, 60_000, Double.POSITIVE_INFINITY, 200);

  /**
   * A wider scope switches to state-space reduction after this many states, so that its budget
   * covers longer runs.
   */
  private static final int MOST_UNREDUCED = 20_000;

  // The step budgets of the sampled stages, for a mutual exclusion protocol.
  private static final long RANDOM_STEPS = 1_200_000;
  private static final long STARVATION_STEPS = 300_000;
  private static final long TIMEOUT_STEPS = 600_000;
  private static final long LARGE_COUNTER_STEPS = 800_000;
  private static final long MANY_ROUNDS_STEPS = 200_000;

  // For other kinds of protocol the budgets are divided by these, since their steps cost more to
  // check.
  private static final int BROADCAST_SHARE = 3;
  private static final int CLOCK_SHARE = 100;
  private static final int SHARE_AT_SMALL_SIZES = 20;

  /**
   * The stages in their order.
   *
   * @param isSlow whether Java PathFinder is to search the complete scopes too
   */
  public List<Stage> stages(boolean isSlow) {
    List<Stage> stages = new ArrayList<>();
    for (Scope scope : problem().defaultScopes(smallest(), isSlow)) {
      if (declared.supports(scope.processes())) {
        stages.add(Stage.required(scope, new EmbeddedEngine(), limits));
      }
    }
    if (subject.isBuiltIn() && problem().offersMessages()) {
      return stages; // The built-in claims are sampled by the tool's own tests.
    }

    List<Dimension> dimensions =
        Stream.of(Dimension.values()).filter(one -> one.exemptionOf(subject) == null).toList();
    Limits wider = WIDER.withStates(Math.min(WIDER.states(), limits.states())).times(effort);
    for (Scope scope : dimensions.stream().flatMap(this::searches).distinct().toList()) {
      if (declared.supports(scope.processes())) {
        // If the protocol supports none of the required scopes, its first wider scope gets their
        // limits.
        Limits own = stages.isEmpty() ? limits : wider;
        stages.add(Stage.budgeted(scope, EmbeddedEngine.reducingPast(MOST_UNREDUCED), own));
      }
    }
    // The first stage that finds a bug supplies the counterexample, so the stages with the most
    // readable runs come first.
    dimensions.stream().flatMap(this::samples).forEach(stages::add);
    return stages;
  }

  /** Returns the scopes that are searched until their budget is used up. */
  private Stream<Scope> searches(Dimension dimension) {
    Scope quiet = smallest().with(APP_MESSAGES, 0);
    return switch (dimension) {
      case ROUNDS -> problem().widerScopes(smallest()).stream();
      case EARLY_TIMEOUTS ->
          fixed.contains(TIMEOUTS.label)
              ? Stream.empty()
              : Stream.of(
                  quiet.with(TIMEOUTS, 3),
                  quiet.with(PROCESSES, 3).with(REQUESTS, 2).with(TIMEOUTS, 2));
      case TIME_OF_DAY -> variesTime() ? timeScopes() : Stream.empty();
      case PROCESSES -> {
        Scope least =
            problem().takes(EVENTS)
                ? smallest().with(EVENTS, 3)
                : problem().takes(REQUESTS) ? quiet.with(REQUESTS, 2) : quiet;
        int largest = largestSearched();
        yield declared.sizes().stream()
            .filter(size -> size > largest && size <= EmbeddedEngine.MOST_PROCESSES)
            .map(size -> least.with(PROCESSES, size));
      }
      // Endless demand and large counters need runs that are too long for an exhaustive search.
      // Faults need no stage of their own, because every stage includes them.
      case ENDLESS_DEMAND, COUNTERS, FAULTS -> Stream.empty();
    };
  }

  /**
   * Each jump multiplies the states, so the time moves only in these scopes, which are the
   * smallest.
   */
  private Stream<Scope> timeScopes() {
    List<Scope> usual =
        problem().defaultScopes(smallest(), /* isSlow= */ true).stream()
            .map(declared::nearestTo)
            .toList();
    return Stream.concat(
        usual.stream().limit(3).map(scope -> scope.with(TIME_JUMPS, 1)),
        Stream.of(
            usual.get(0).with(TIME_JUMPS, FEW_JUMPS), skewed(usual.get(0)).with(TIME_JUMPS, 1)));
  }

  private Scope skewed(Scope scope) {
    return fixed.contains(SKEW.label) ? scope : scope.with(SKEW, 1);
  }

  private boolean variesTime() {
    return !fixed.contains(TIME_JUMPS.label);
  }

  private Stream<Stage> samples(Dimension dimension) {
    List<Integer> all =
        declared.sizes().isEmpty()
            ? IntStream.rangeClosed(2, MOST_SAMPLED).boxed().toList()
            : declared.sizes();
    List<Integer> two = all.subList(0, Math.min(2, all.size()));
    List<Integer> few = all.stream().filter(size -> size <= FEW).toList();
    List<Integer> many = all.stream().filter(size -> size > FEW).toList();
    List<Integer> some = few.isEmpty() ? two : few;

    return switch (dimension) {
      case ROUNDS -> randomRuns(dimension, "random runs", few, scope -> scope);
      case ENDLESS_DEMAND ->
          Stream.of(
              sampled(
                  dimension,
                  "endless requests",
                  open(all),
                  Sampler.starvation(all, steps(STARVATION_STEPS))));
      case EARLY_TIMEOUTS ->
          fixed.contains(TIMEOUTS.label)
              ? Stream.empty()
              : Stream.of(
                  sampled(
                      dimension,
                      "early timeouts",
                      open(some).with(TIMEOUTS, Sampler.MOST_EARLY_TIMEOUTS),
                      Sampler.earlyTimeouts(some, steps(TIMEOUT_STEPS))));
      case COUNTERS -> largeCounters(two);
      case TIME_OF_DAY ->
          variesTime()
              ? randomRuns(
                  dimension,
                  "jumps of the time",
                  some,
                  scope -> skewed(scope).with(TIME_JUMPS, MANY_JUMPS))
              : Stream.empty();
      case PROCESSES -> randomRuns(dimension, "random runs", many, scope -> scope);
      case FAULTS -> Stream.empty();
    };
  }

  private Stream<Stage> randomRuns(
      Dimension dimension, String purpose, List<Integer> sizes, UnaryOperator<Scope> change) {
    if (sizes.isEmpty()) {
      return Stream.empty();
    }
    Scope scope =
        problem().takes(EVENTS) ? open(sizes).with(EVENTS, Problem.MOST_OFFERS) : open(sizes);
    Sampler sampler = Sampler.anySize(sizes, declared::supports, steps(RANDOM_STEPS));
    return Stream.of(sampled(dimension, purpose, change.apply(scope), sampler));
  }

  /**
   * Returns the stages that drive counters to large values. Some counters grow only when requests
   * overlap, so a second stage makes requests in bursts.
   */
  private Stream<Stage> largeCounters(List<Integer> sizes) {
    long steps = LARGE_COUNTER_STEPS * effort / Math.min(share(), SHARE_AT_SMALL_SIZES);
    Stage orderly =
        sampled(
            Dimension.COUNTERS,
            "large counters",
            open(sizes),
            Sampler.largeCounters(sizes, steps, effort));
    Stage inBursts =
        sampled(
            Dimension.COUNTERS,
            "many rounds",
            open(sizes),
            Sampler.manyRounds(sizes, steps(MANY_ROUNDS_STEPS)));
    return problem().takes(ROUNDS) ? Stream.of(orderly, inBursts) : Stream.of(orderly);
  }

  private static Stage sampled(Dimension dimension, String purpose, Scope scope, Sampler sampler) {
    return new Stage(StageKind.SAMPLED, scope, dimension, purpose, sampler, Limits.NONE);
  }

  /** Returns a scope for sampled runs, with no bound on rounds or events. */
  private Scope open(List<Integer> sizes) {
    return smallest()
        .with(PROCESSES, Collections.max(sizes))
        .with(ROUNDS, Scope.UNBOUNDED)
        .with(EVENTS, Scope.UNBOUNDED)
        .with(APP_MESSAGES, problem().takes(APP_MESSAGES) ? APP_MESSAGES.most : 0);
  }

  private int largestSearched() {
    return Stream.concat(
            problem().defaultScopes(smallest(), false).stream(),
            problem().widerScopes(smallest()).stream())
        .mapToInt(Scope::processes)
        .max()
        .orElse(0);
  }

  private long steps(long ofAMutex) {
    return ofAMutex * effort / share();
  }

  private int share() {
    return problem().hasGrants() ? 1 : problem().offersMessages() ? CLOCK_SHARE : BROADCAST_SHARE;
  }

  private Scope smallest() {
    Scope scope = base.with(PROCESSES, problem().smallest().processes());
    return variesTime() ? scope.with(TIME_JUMPS, 0) : scope;
  }

  private Problem problem() {
    return subject.problem();
  }
}
