package lamport.checker.simulate;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Queue;
import java.util.SplittableRandom;
import java.util.concurrent.ConcurrentLinkedQueue;
import lamport.checker.engine.Query;
import lamport.checker.search.Control;
import lamport.semantics.Action.NetworkEffect;
import lamport.semantics.Bound;
import lamport.semantics.Problem;
import lamport.semantics.Scope;
import lamport.semantics.Step;

/** Short runs that begin where a {@link CountingRun} has a counter just below a threshold. */
final class LargeCounters implements Workload {
  /**
   * The budget of a counting run at the smallest size. A run of requests or events at the next size
   * gets a fraction of it.
   */
  private static final long COUNTING_STEPS = 1_500_000;

  /** The most consecutive runs from one starting point, before the next one is used. */
  private static final int RUNS_IN_A_ROW = 8;

  /** About twice the length of a typical short run. */
  private static final int STEPS_OF_A_RUN = 150;

  private static final int EVENTS_OF_A_RUN = 16;

  private record Start(Scope scope, Prefix prefix, Round round) {}

  private final List<Start> starts = new ArrayList<>();

  /** The counting runs that failed by themselves. They are tried first. */
  private final List<Trial> failures = new ArrayList<>();

  private final long mostRounds;
  private final long runsInARow;

  /**
   * Makes the counting runs, at one or two sizes.
   *
   * @param steps the budget of the short runs
   * @param highest the counting runs end once they have passed this value
   */
  LargeCounters(
      Query query, Control control, List<Integer> sizes, long steps, int effort, long highest) {
    List<CountingRun> runs = countingRuns(query, control, sizes, COUNTING_STEPS * effort);
    Queue<CountingRun> pending = new ConcurrentLinkedQueue<>(runs);
    Runnable work =
        () -> {
          for (CountingRun next = pending.poll(); next != null; next = pending.poll()) {
            next.countPast(highest);
          }
        };
    Trials.runOnThreads(work, runs.size(), query.subject().protocol(), control);
    for (CountingRun run : runs) {
      run.prefixes.forEach(prefix -> starts.add(new Start(run.scope, prefix, run.round)));
      if (run.prefixes.isEmpty()) {
        starts.add(new Start(run.scope, Prefix.NONE, run.round));
      }
      if (run.failure != null) {
        failures.add(run.failure);
      }
    }
    // The failure with the smallest counters is the easiest to understand, so those come first.
    starts.sort(Comparator.comparingInt(start -> start.prefix.steps().size()));
    failures.sort(Comparator.comparingInt(trial -> trial.prefix().steps().size()));
    mostRounds = runs.get(0).mostRounds;
    runsInARow = Math.max(1, Math.min(RUNS_IN_A_ROW, steps / STEPS_OF_A_RUN / starts.size()));
  }

  private static List<CountingRun> countingRuns(
      Query query, Control control, List<Integer> sizes, long budget) {
    Problem problem = query.subject().problem();
    List<CountingRun> runs = new ArrayList<>();
    for (int processes : sizes) {
      Round own = problem.offersMessages() ? Round.EVENTS : Round.REQUESTS;
      long share = runs.isEmpty() ? 1 : own == Round.EVENTS ? 100 : 10;
      runs.add(new CountingRun(query, control, processes, own, budget / share));
      if (query.subject().isClocked() && problem.takes(Bound.APP_MESSAGES)) {
        runs.add(new CountingRun(query, control, processes, Round.MESSAGES_AMONG_ALL, budget));
        if (processes > 2) {
          runs.add(new CountingRun(query, control, processes, Round.MESSAGES_BETWEEN_TWO, budget));
        }
      }
    }
    return runs;
  }

  @Override
  public long mostRounds() {
    return mostRounds;
  }

  @Override
  public Trial trial(long number, SplittableRandom random) {
    if (number < failures.size()) {
      return failures.get((int) number);
    }
    Start start = starts.get((int) ((number - failures.size()) / runsInARow % starts.size()));
    return new Trial(start.scope, start.prefix, state -> play(state, start.round, random));
  }

  private static void play(SimulationState state, Round round, SplittableRandom random) {
    if (round == Round.EVENTS) {
      RandomEvents.play(state, EVENTS_OF_A_RUN, random);
      return;
    }
    if (round == Round.MESSAGES_AMONG_ALL && random.nextBoolean()) {
      level(state);
    }
    // A process whose clock is far behind can rightly overtake others for a long time, which would
    // look like starvation.
    if (round != Round.MESSAGES_BETWEEN_TWO && random.nextInt(8) == 0) {
      Workloads.saturate(state, random);
    } else {
      Workloads.burst(state, 2 + random.nextInt(4), random);
    }
  }

  /** Brings each clock up to the largest by messages that stay in transit, so that stamps tie. */
  private static void level(SimulationState state) {
    int processes = state.world.processes();
    long largest = 0;
    for (int p = 0; p < processes; p++) {
      largest = Math.max(largest, state.time(p));
    }
    for (int p = 0; p < processes; p++) {
      for (int sent = 0; sent < 2 * processes && state.time(p) < largest; sent++) {
        state.offer(new Step(state.action(NetworkEffect.SEND), p, (p + 1) % processes, 0));
      }
    }
  }
}
