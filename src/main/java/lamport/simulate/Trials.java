package lamport.simulate;

import java.util.Collections;
import java.util.HashMap;
import java.util.Map;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.function.Predicate;
import lamport.engine.Exploration;
import lamport.engine.Grants;
import lamport.guard.GuardedProtocol;
import lamport.io.Text;
import lamport.search.Control;
import lamport.search.WorkerPool;
import lamport.specs.Bound;
import lamport.specs.Event;
import lamport.specs.Property;
import lamport.specs.Scope;
import lamport.specs.Step;
import org.checkerframework.checker.nullness.qual.Nullable;

/**
 * Plays a workload's trials on all threads, up to the first that fails. They are counted in the
 * order of their numbers, so neither the figures nor the failure depend on thread timing.
 */
final class Trials {
  /** How a trial ended. */
  record Outcome(
      long number,
      long steps,
      long entries,
      long largestStamp,
      @Nullable Property broken,
      boolean isStalled) {}

  private final GuardedProtocol protocol;
  private final Workload workload;
  private final Set<Property> properties;
  private final Sampler.Batch batch;
  private final Control control;
  private final Predicate<Outcome> fails;
  private final Map<Long, Outcome> finished = new HashMap<>();
  private final Grants grants = new Grants();
  private final Exploration counted = new Exploration();
  private long next;
  private long stalls;
  private @Nullable Outcome failure;

  Trials(
      GuardedProtocol protocol,
      Workload workload,
      Set<Property> properties,
      Sampler.Batch batch,
      Control control,
      Predicate<Outcome> fails) {
    this.protocol = protocol;
    this.workload = workload;
    this.properties = properties;
    this.batch = batch;
    this.control = control;
    this.fails = fails;
  }

  /** Returns the figures. They include no violation: see {@link #failure}. */
  Exploration playAll() {
    // A static field may be scratch space within a step, and then no two steps may overlap.
    int threads = protocol.hasStatics() ? 1 : control.threads;
    try {
      WorkerPool.runAll(Collections.nCopies(threads, this::work), control);
    } catch (OutOfMemoryError e) {
      control.stopForMemory();
    }
    counted.isRandom = true;
    counted.complete = failure == null && isOver();
    counted.limit = isOver() ? null : control.reached();
    if (counted.complete && batch.steps() == Long.MAX_VALUE) {
      counted.requests = grants.requests();
      counted.granted = grants.grants();
    }
    if (stalls > 0) {
      counted.progressDoubt =
          Text.count(stalls, "run")
              + " ended at a bound, or went on and on, while a process waited";
    }
    return counted;
  }

  @Nullable Outcome failure() {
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
      state = new SimulationState(protocol, protocol, trial.scope(), properties, listener);
      state.start();
    } else {
      state = trial.prefix().open(protocol, trial.scope(), properties, listener);
    }
    if (!state.hasEnded()) {
      trial.scheduler().accept(state);
    }
    protocol.auditStatics();
    return state;
  }

  private void work() {
    for (long number = draw(); number >= 0; number = draw()) {
      Trial trial = trial(number);
      Predicate<Event> tally =
          batch.steps() == Long.MAX_VALUE ? new Tally(trial.scope(), grants) : event -> true;
      SimulationState state = play(trial, tally.and(event -> !control.isStopped()));
      if (state.broken() != null || !control.isStopped()) {
        count(
            new Outcome(
                number,
                state.steps,
                state.entries,
                state.largestStamp,
                state.broken(),
                state.broken() == null && state.isStalled));
      }
    }
  }

  /** The number of a trial to play, or -1. */
  private synchronized long draw() {
    return isOver() || next == batch.runs() || control.isStopped() ? -1 : next++;
  }

  private synchronized void count(Outcome latest) {
    finished.put(latest.number, latest);
    Outcome outcome;
    while (!isOver() && (outcome = finished.remove(counted.runs)) != null) {
      counted.runs++;
      counted.steps += outcome.steps;
      counted.mostGrants = Math.max(counted.mostGrants, outcome.entries);
      counted.largestStamp = Math.max(counted.largestStamp, outcome.largestStamp);
      stalls += outcome.isStalled && !fails.test(outcome) ? 1 : 0;
      failure = fails.test(outcome) ? outcome : null;
    }
    control.report(counted.steps, (int) Math.min(counted.runs, Integer.MAX_VALUE));
  }

  private synchronized boolean isOver() {
    return failure != null || counted.runs == batch.runs() || counted.steps >= batch.steps();
  }

  /** Notes a run's requests and grants. */
  private static final class Tally implements Predicate<Event> {
    private final Grants grants;
    private final int[] rounds;
    private final int perRequest;

    Tally(Scope scope, Grants grants) {
      this.grants = grants;
      rounds = new int[scope.processes()];
      perRequest = scope.limits(Bound.ROUNDS) ? 1 : 0;
    }

    @Override
    public boolean test(Event event) {
      if (!event.isCut() && event.is(Step.Kind.REQUEST)) {
        rounds[event.process] += perRequest;
        grants.requested(event.process, rounds[event.process]);
      } else if (!event.isCut() && event.is(Step.Kind.ENTER)) {
        grants.granted(event.process, rounds[event.process]);
      }
      return true;
    }
  }
}
