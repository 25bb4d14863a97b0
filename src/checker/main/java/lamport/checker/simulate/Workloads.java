package lamport.checker.simulate;

import java.util.List;
import java.util.Locale;
import java.util.SplittableRandom;
import java.util.stream.Stream;
import lamport.checker.replay.Run;
import lamport.semantics.Bound;
import lamport.semantics.Scope;
import lamport.semantics.Step;

/** The kinds of run that are sampled, each made for a kind of mistake. */
final class Workloads {
  /** The rounds of a run whose scope sets no bound. */
  private static final int OPEN_ROUNDS = 20;

  /**
   * The rounds per process of the long runs, used in turn. In the longest, each process counts past
   * 999 by itself.
   */
  private static final List<Integer> LONG_ROUNDS = List.of(150, 150, 600, 150, 300, 600, 2500);

  private static final int MOST_STEPS = 150_000;
  private static final int MOST_IDLE_BURSTS = 10;

  private Workloads() {}

  /**
   * Runs in a scope that the user named. The kinds of run come in turn, and the offset says which
   * is first.
   */
  static Workload inScope(Scope scope, Schedule schedule, boolean needsAudits, long offset) {
    int processes = scope.processes();
    boolean isBounded =
        Stream.of(Bound.ROUNDS, Bound.REQUESTS, Bound.MAX_STEPS, Bound.MAX_CLOCK)
            .anyMatch(scope::limits);
    int most = Math.min(scope.get(Bound.ROUNDS), scope.get(Bound.REQUESTS));
    int rounds =
        most != Scope.UNBOUNDED || scope.limits(Bound.MAX_STEPS)
            ? most
            : scope.limits(Bound.MAX_CLOCK) ? scope.get(Bound.MAX_CLOCK) : OPEN_ROUNDS;
    return (number, random) -> {
      boolean isEarly = number < Schedule.KINDS;
      int active = isEarly && offset == 0 ? processes : Demand.activeAmong(processes, random);
      Demand demand =
          Demand.random(processes, active, rounds, scope.get(Bound.APP_MESSAGES), random);
      Schedule own = schedule.ofRun(number + Math.floorMod(offset, Schedule.KINDS));
      String note = ", on the " + own.name().toLowerCase(Locale.ROOT) + " schedule";
      // The audits cost far more than the steps, so they are made on the first run of each kind.
      return new Trial(
          scope,
          Prefix.NONE,
          isEarly && needsAudits,
          note,
          state -> {
            RandomRun.play(state, demand, own, random);
            if (!isBounded && processes <= Sampler.MOST_TO_SATURATE && !state.hasEnded()) {
              RoundRobin.saturate(state, demand.active(), random);
            }
          });
    };
  }

  /** Short runs at each of the sizes in turn. */
  static Workload anySize(Scope open, List<Integer> sizes) {
    return (number, random) -> {
      int processes = sizes.get((int) (number % sizes.size()));
      int rounds = Draw.logUniform(1, Math.max(3, 24 / processes), random);
      return new Trial(
          open.with(Bound.PROCESSES, processes),
          Prefix.NONE,
          state -> burst(state, rounds, random));
    };
  }

  /** Endless requests on a fair schedule. The plainest runs come first, as they read best. */
  static Workload starvation(Scope open, List<Integer> sizes) {
    return (number, random) -> {
      int most = (int) Math.min(sizes.size(), 1 + number / 16);
      int processes = sizes.get(Draw.logUniform(2, most + 1, random) - 2);
      boolean startsAnywhere = number >= 64 && random.nextBoolean();
      return new Trial(
          open.with(Bound.PROCESSES, processes),
          Prefix.NONE,
          state -> {
            if (startsAnywhere) {
              burst(state, 1, random);
            }
            saturate(state, random);
          });
    };
  }

  /**
   * Long runs of many {@linkplain #burst bursts}, to raise the counters that only requests raise.
   * Each ends with endless requests.
   */
  static Workload manyRounds(Scope open, List<Integer> sizes) {
    return (number, random) -> {
      int processes = sizes.get(number % 3 == 2 ? Math.min(1, sizes.size() - 1) : 0);
      int rounds = LONG_ROUNDS.get((int) (number % LONG_ROUNDS.size()));
      return new Trial(
          open.with(Bound.PROCESSES, processes),
          Prefix.NONE,
          state -> {
            Surcharge surcharge = new Surcharge(state);
            long nextCensus = 0;
            // A burst may make no request, if its active processes are servers or have crashed.
            for (int idle = 0;
                idle < MOST_IDLE_BURSTS
                    && state.requests < (long) rounds * processes
                    && canGoOn(state); ) {
              long requests = state.requests;
              state.checkpoint = state.steps;
              burst(state, 1 + random.nextInt(3), random);
              idle = state.requests > requests ? 0 : idle + 1;
              if (state.steps >= nextCensus) {
                surcharge.takeCensus();
                nextCensus = state.steps * 5 / 4;
              }
            }
            if (canGoOn(state)) {
              state.checkpoint = state.steps;
              saturate(state, random);
            }
          });
    };
  }

  /**
   * Short runs, each with a bound of its own on early timeouts. Some go on with endless requests.
   */
  static Workload earlyTimeouts(Scope open, List<Integer> sizes) {
    return (number, random) -> {
      int processes = sizes.get((int) (number % sizes.size()));
      // A few timeouts read best, so the first runs have no more.
      int most = (int) Math.min(open.get(Bound.TIMEOUTS), 2 + number / 16);
      return new Trial(
          open.with(Bound.PROCESSES, processes)
              .with(Bound.TIMEOUTS, Draw.logUniform(2, most, random)),
          Prefix.NONE,
          state -> {
            burst(state, 1 + random.nextInt(3), random);
            if (random.nextInt(16) == 0) {
              saturate(state, random);
            }
          });
    };
  }

  /**
   * Makes a trial that takes the steps up to a loop, and then repeats the loop while timers fire.
   */
  static Trial following(Run lasso) {
    List<Step> steps = lasso.steps();
    return new Trial(
        lasso.scope(),
        Prefix.NONE,
        state -> {
          steps.subList(0, lasso.loopStart()).forEach(state::offer);
          RoundRobin.follow(state, steps.subList(lasso.loopStart(), steps.size()));
        });
  }

  /** A few rounds of some processes, on any schedule. */
  static void burst(SimulationState state, int rounds, SplittableRandom random) {
    int processes = state.world.processes();
    int appMessages = random.nextBoolean() ? 0 : Draw.logUniform(1, 2 * processes, random);
    Demand demand =
        Demand.random(
            processes, Demand.activeAmong(processes, random), rounds, appMessages, random);
    RandomRun.play(state, demand, Schedule.MIXED.ofRun(random.nextInt(Schedule.KINDS)), random);
  }

  static void saturate(SimulationState state, SplittableRandom random) {
    RoundRobin.saturate(state, Demand.randomActive(state.world.processes(), random), random);
  }

  /** A run must stay short enough to replay, and not pile up messages that never rest. */
  private static boolean canGoOn(SimulationState state) {
    int channels = state.world.processes() * state.world.processes();
    return !state.hasEnded()
        && !state.isStalled
        && state.steps + state.surcharge < MOST_STEPS
        && state.inTransit() < 10L * channels;
  }
}
