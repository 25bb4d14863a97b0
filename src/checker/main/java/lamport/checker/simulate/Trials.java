package lamport.checker.simulate;

import java.util.Collections;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.function.Predicate;
import lamport.checker.engine.Engine;
import lamport.checker.engine.Exploration;
import lamport.checker.engine.Grants;
import lamport.checker.engine.LivenessDoubt;
import lamport.checker.guard.GuardedProtocol;
import lamport.checker.replay.Run;
import lamport.checker.search.Control;
import lamport.checker.search.WorkerPool;
import lamport.checker.simulate.Sampler.RunBudget;
import lamport.semantics.Event;
import lamport.semantics.Liveness;
import lamport.semantics.Requirement;
import org.checkerframework.checker.nullness.qual.Nullable;

/**
 * Plays a workload's trials on all threads, up to the first that fails. They are counted in the
 * order of their numbers, so neither the figures nor the failure depend on thread timing.
 */
final class Trials {
  /** How a trial ended. */
  record TrialOutcome(
      long number,
      long steps,
      long surcharge,
      long entries,
      long largestStamp,
      long mostRounds,
      @Nullable Requirement broken,
      List<Liveness> stalled) {
    boolean isStalled() {
      return !stalled.isEmpty();
    }
  }

  private final GuardedProtocol protocol;
  private final Workload workload;
  final List<Requirement> requirements;
  private final RunBudget batch;
  private final Control control;
  private final Predicate<TrialOutcome> fails;
  private final Map<Long, TrialOutcome> finished = new HashMap<>();
  private final Grants grants = new Grants();
  private Exploration.Sampled counted;
  private long next;
  private long surcharges;
  private long stalls;
  private final Set<Requirement> unmet = new HashSet<>();
  private @Nullable TrialOutcome failure;

  Trials(
      GuardedProtocol protocol,
      Workload workload,
      List<Requirement> requirements,
      RunBudget batch,
      Control control,
      Predicate<TrialOutcome> fails) {
    this.protocol = protocol;
    this.workload = workload;
    this.requirements = requirements;
    this.batch = batch;
    this.control = control;
    this.fails = fails;
    counted = new Exploration.Sampled(0, 0, 0, 0, workload.mostRounds());
  }

  /**
   * Runs a job on several threads at once. A protocol with static state gets only one, since its
   * steps may not overlap.
   */
  static void runOnThreads(
      Runnable work, int mostThreads, GuardedProtocol protocol, Control control) {
    int threads = protocol.hasStatics() ? 1 : Math.min(mostThreads, control.threads);
    try (WorkerPool pool = new WorkerPool(control)) {
      pool.runAll(Collections.nCopies(threads, work));
    } catch (OutOfMemoryError e) {
      control.stopForMemory();
    }
  }

  void playAll() {
    runOnThreads(this::work, control.threads, protocol, control);
  }

  Exploration result(Map<Requirement, Run> violations) {
    boolean complete = failure == null && isOver();

    return new Exploration(
        Engine.RANDOM,
        violations,
        counted,
        complete,
        isOver() ? null : control.reached(),
        stalls > 0 ? new LivenessDoubt.StalledRuns(stalls, unmet) : null,
        List.of(),
        complete ? grants.count() : Grants.Totals.NONE,
        List.of(),
        List.of());
  }

  @Nullable TrialOutcome failure() {
    return failure;
  }

  Trial trial(long number) {
    long seed = new SplittableRandom(batch.seed()).nextLong() + number;
    return workload.trial(number, new SplittableRandom(seed).split());
  }

  /** Plays a trial once. The listener ends it by returning false. */
  SimulationState play(Trial trial, Predicate<Event> listener) {
    SimulationState state;
    if (trial.isAudited()) {
      state = new SimulationState(protocol, protocol, trial.scope(), requirements, listener);
      state.start();
    } else {
      state = trial.prefix().open(protocol, trial.scope(), requirements, listener);
    }
    if (!state.hasEnded()) {
      trial.scheduler().accept(state);
    }
    protocol.auditStatics();
    return state;
  }

  private void work() {
    for (long number = draw(); number >= 0; number = draw()) {
      long callsBefore = protocol.workDone();
      SimulationState state = play(trial(number), this::follow);
      // Each step of a logical clock compares many stamps. Its budget allows for that, so it is not
      // charged for calls.
      long calls = protocol.problem.offersMessages() ? 0 : protocol.workDone() - callsBefore;
      long forLoops = Surcharge.forLongLoops(state.steps, calls);
      if (state.broken() != null || !control.isStopped()) {
        count(
            new TrialOutcome(
                number,
                state.steps,
                Math.max(state.surcharge, forLoops),
                state.entries,
                state.largestStamp,
                state.mostRounds(),
                state.broken(),
                state.leavesAWaitOpen() ? state.stalled() : List.of()));
      }
    }
  }

  /** Returns the number of the next trial to play, or -1 if there is none. */
  private synchronized long draw() {
    return isOver() || next == batch.runs() || control.isStopped() ? -1 : next++;
  }

  private synchronized void count(TrialOutcome latest) {
    finished.put(latest.number, latest);
    TrialOutcome outcome;
    while (!isOver() && (outcome = finished.remove(counted.runs())) != null) {
      counted =
          new Exploration.Sampled(
              counted.runs() + 1,
              counted.steps() + outcome.steps,
              Math.max(counted.mostGrants(), outcome.entries),
              Math.max(counted.largestStamp(), outcome.largestStamp),
              Math.max(counted.mostRounds(), outcome.mostRounds));
      surcharges += outcome.surcharge;
      if (outcome.isStalled() && !fails.test(outcome)) {
        stalls++;
        unmet.addAll(outcome.stalled);
      }
      failure = fails.test(outcome) ? outcome : null;
    }
    control.report(counted.steps(), (int) Math.min(counted.runs(), Integer.MAX_VALUE));
  }

  private synchronized boolean isOver() {
    return failure != null
        || counted.runs() == batch.runs()
        || counted.steps() + surcharges >= batch.steps();
  }

  /**
   * Notes requests and grants where the user has named the scope, and ends a run that is stopped.
   */
  private boolean follow(Event event) {
    if (batch.steps() == Long.MAX_VALUE && !event.isCut()) {
      grants.note(event.step.action, event.process, event.rounds());
    }
    return !control.isStopped();
  }
}
