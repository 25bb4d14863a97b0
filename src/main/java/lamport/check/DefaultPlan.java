package lamport.check;

import static lamport.semantics.Bound.APP_MESSAGES;
import static lamport.semantics.Bound.PROCESSES;
import static lamport.semantics.Bound.REQUESTS;
import static lamport.semantics.Bound.ROUNDS;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import lamport.embedded.EmbeddedEngine;
import lamport.engine.Limits;
import lamport.load.Declarations;
import lamport.load.Subject;
import lamport.semantics.Bound;
import lamport.semantics.Problem;
import lamport.semantics.Scope;
import lamport.simulate.Sampler;

/**
 * The stages that look wherever mistakes are known to be. Every budget counts states or steps, so a
 * verdict is the same on any machine.
 */
public final class DefaultPlan {
  private static final int FEW = 5;
  private static final int MOST_SAMPLED = 12;

  /** The budget of each wider scope. */
  private static final Limits WIDER = new Limits(400_000, 60_000, Double.POSITIVE_INFINITY, 200);

  /** A wider scope is reduced early, since its budget then reaches further. */
  private static final int MOST_UNREDUCED = 20_000;

  // The steps of each sampled stage.
  private static final long RANDOM_STEPS = 1_200_000;
  private static final long STARVATION_STEPS = 300_000;
  private static final long LARGE_STAMP_STEPS = 800_000;
  private static final long MANY_COMMANDS_STEPS = 30_000;
  private static final long EXECUTION_STEPS = 20_000;
  private static final int BROADCAST_SHARE = 6;
  private static final long MANY_ROUNDS_STEPS = 200_000;

  /** Without a clock, only many rounds can raise the protocol's counters. */
  private static final long MANY_ROUNDS_STEPS_WITHOUT_CLOCK = 1_200_000;

  private DefaultPlan() {}

  /**
   * The stages in their order.
   *
   * @param base the smallest scope, with the network and the faults that all stages share
   * @param isSlow whether Java PathFinder is to search the complete scopes too
   * @param limits those on the required scopes
   */
  public static List<Stage> stages(
      Subject subject, Declarations declared, Scope base, boolean isSlow, Limits limits) {
    List<Stage> stages = new ArrayList<>();
    Scope two = base.with(PROCESSES, subject.problem().smallest().processes());
    for (Scope scope : subject.problem().defaultScopes(two, isSlow)) {
      if (declared.supports(scope.processes())) {
        stages.add(Stage.required(scope, new EmbeddedEngine(), limits));
      }
    }
    if (subject.isBuiltIn() && subject.problem().offersMessages()) {
      return stages; // The built-in claims are sampled by the tool's own tests.
    }
    for (Scope scope : widerScopes(subject.problem(), two, declared)) {
      // Where no usual scope is supported, the first of these takes their place.
      Limits own =
          stages.isEmpty() ? limits : WIDER.withStates(Math.min(WIDER.states(), limits.states()));
      stages.add(Stage.budgeted(scope, EmbeddedEngine.reducingPast(MOST_UNREDUCED), own));
    }
    stages.addAll(sampledStages(subject, two, declared));
    return stages;
  }

  private static List<Scope> widerScopes(Problem problem, Scope base, Declarations declared) {
    Scope least =
        problem.takes(REQUESTS)
            ? base.with(APP_MESSAGES, 0).with(REQUESTS, 2)
            : base.with(Bound.EVENTS, 3);
    Stream<Scope> usual = problem.widerScopes(base).stream();
    int largest =
        Stream.concat(
                problem.defaultScopes(base, false).stream(), problem.widerScopes(base).stream())
            .mapToInt(Scope::processes)
            .max()
            .orElse(0);
    Stream<Scope> larger =
        declared.sizes().stream()
            .filter(size -> size > largest && size <= EmbeddedEngine.MOST_PROCESSES)
            .map(size -> least.with(PROCESSES, size));
    return Stream.concat(usual, larger).filter(one -> declared.supports(one.processes())).toList();
  }

  private static List<Stage> sampledStages(Subject subject, Scope base, Declarations declared) {
    List<Integer> sizes =
        declared.sizes().isEmpty()
            ? IntStream.rangeClosed(2, MOST_SAMPLED).boxed().toList()
            : declared.sizes();
    Problem problem = subject.problem();
    if (problem.offersMessages()) {
      Scope longest = problem.fit(base.with(Bound.EVENTS, Scope.UNBOUNDED));
      return List.of(
          sampled(
              "random executions",
              longest,
              sizes,
              Sampler.executions(sizes, declared::supports, EXECUTION_STEPS)));
    }
    Scope open =
        base.with(ROUNDS, Scope.UNBOUNDED)
            .with(APP_MESSAGES, problem.takes(APP_MESSAGES) ? APP_MESSAGES.most : 0);
    // A step of a broadcast costs more to judge, as that reads all that was delivered.
    int share = problem.hasGrants() ? 1 : BROADCAST_SHARE;
    List<Integer> two = sizes.subList(0, Math.min(2, sizes.size()));
    List<Integer> few = sizes.stream().filter(size -> size <= FEW).toList();
    List<Integer> many = sizes.stream().filter(size -> size > FEW).toList();
    long rounds = subject.isClocked() ? MANY_ROUNDS_STEPS : MANY_ROUNDS_STEPS_WITHOUT_CLOCK;
    // A mistake is shown by the first stage that finds it, so those whose runs read best go first.
    List<Stage> stages = new ArrayList<>();
    if (!few.isEmpty()) {
      stages.add(
          sampled(
              "random runs",
              open,
              few,
              Sampler.anySize(few, declared::supports, RANDOM_STEPS / share)));
    }
    if (problem.hasGrants()) {
      stages.add(
          sampled("endless requests", open, sizes, Sampler.starvation(sizes, STARVATION_STEPS)));
    }
    if (problem.hasGrants() && problem.takes(Bound.TIMEOUTS) && !few.isEmpty()) {
      Scope firing = open.with(Bound.TIMEOUTS, Scope.UNBOUNDED);
      stages.add(
          sampled(
              Stage.FAIR_TIMERS, firing, few, Sampler.starvationFromRest(few, STARVATION_STEPS)));
    }
    if (subject.isClocked()) {
      stages.add(
          sampled("large stamps", open, two, Sampler.largeStamps(two, LARGE_STAMP_STEPS / share)));
    }
    stages.add(
        sampled(
            "many rounds",
            open,
            two,
            problem.hasGrants()
                ? Sampler.manyRounds(two, rounds)
                : Sampler.manyCommands(two, MANY_COMMANDS_STEPS)));
    if (!many.isEmpty()) {
      stages.add(
          sampled(
              "random runs",
              open,
              many,
              Sampler.anySize(many, declared::supports, RANDOM_STEPS / share)));
    }
    return stages;
  }

  private static Stage sampled(String purpose, Scope open, List<Integer> sizes, Sampler sampler) {
    return Stage.sampled(open.with(PROCESSES, Collections.max(sizes)), purpose, sampler);
  }
}
