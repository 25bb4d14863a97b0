package lamport.checker.simulate;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import lamport.checker.guard.GuardedProtocol;
import lamport.checker.load.Subject;
import lamport.checker.replay.Run;
import lamport.checker.search.Control;
import lamport.semantics.Bound;
import lamport.semantics.Liveness;
import lamport.semantics.Phase;
import lamport.semantics.Requirement;
import lamport.semantics.Step;
import org.checkerframework.checker.nullness.qual.Nullable;

/** Turns a trial that failed into a run that a person can read. */
final class FailedTrial {
  /** A shorter prefix is shown in full. */
  private static final int LEAST_TO_FOLD = 40;

  private final Subject subject;
  private final Trials trials;
  private final Trial trial;
  private final IntPredicate supports;
  private final Control control;
  private final List<Step> steps;
  private final SimulationState end;

  FailedTrial(Subject subject, Trials trials, Trial trial, IntPredicate supports, Control control) {
    this.subject = subject;
    this.trials = trials;
    this.trial = trial;
    this.supports = supports;
    this.control = control;
    List<Step> taken = new ArrayList<>(trial.prefix().skipped());
    end = trials.play(trial, event -> taken.add(event.step));
    steps = taken;
  }

  /**
   * Returns a short run that shows the failure, or null for a stall that could not be confirmed.
   */
  @Nullable Run counterexample() {
    Requirement broken = end.broken();
    if (broken == null || end.isStarved) {
      FailedTrial shorter = end.isStarved && end.isDraining ? withShorterLeadIn() : this;
      return (shorter.end.isStarved && shorter.requirement().equals(broken) ? shorter : this)
          .longWait();
    } else if (end.hasLateTimeout) {
      return wholeRun(); // In a shorter run the timer would fire early, which the scope rules out.
    }

    Prefix prefix = prefix();
    Run rest = new Run(end.scope(), steps.subList(prefixLength(), steps.size()), Run.NO_LOOP);
    Run shrunk =
        new Shrinker(subject.protocol(), prefix, broken, /* isForStall= */ false, control)
            .shrink(rest, supports);
    Run whole = Run.empty(shrunk.scope()).then(prefix.steps()).then(shrunk.steps());
    return fold() == 0 ? whole : whole.folding(fold() + lastRestIn(shrunk, prefix));
  }

  /**
   * Returns the number of steps up to the last state in which all processes are idle and no message
   * is in transit. Those steps only raise counters, so a report can fold them away.
   */
  private int lastRestIn(Run run, Prefix prefix) {
    SimulationState state = prefix.open(subject.protocol(), run.scope(), List.of(), event -> true);
    int last = 0;
    for (int taken = 1; taken < run.steps().size(); taken++) {
      Step step = run.steps().get(taken - 1);
      state.offer(step);
      if (state.inTransit() == 0
          && !state.someoneWaits()
          && IntStream.range(0, run.scope().processes())
              .allMatch(p -> state.world.phase(p) == Phase.IDLE)) {
        last = taken;
      }
    }
    return last;
  }

  private FailedTrial withShorterLeadIn() {
    Prefix prefix = prefix();
    Run leadIn = new Run(end.scope(), steps.subList(prefixLength(), waitStart()), Run.NO_LOOP);
    Requirement liveness = requirement();
    Run shrunk =
        new Shrinker(subject.protocol(), prefix, liveness, /* isForStall= */ true, control)
            .shrink(leadIn, supports);
    Trial shorter =
        new Trial(
            trial.scope().with(Bound.PROCESSES, shrunk.scope().processes()),
            prefix,
            state -> {
              shrunk.steps().forEach(state::force);
              RoundRobin.drain(state);
            });
    return new FailedTrial(subject, trials, shorter, supports, control);
  }

  private @Nullable Run longWait() {
    LongWait wait =
        new LongWait(subject, requirement(), wholeRun(), prefixLength(), waitStart(), control);
    Run loop = wait.asLoop();
    return loop != null || !end.isStarved ? loop : wait.inFull();
  }

  private Run wholeRun() {
    return new Run(end.scope(), steps, Run.NO_LOOP).folding(fold());
  }

  /**
   * Returns the steps that only lead up to the failure, with their final state if it can be copied.
   */
  private Prefix prefix() {
    if (prefixLength() == trial.prefix().steps().size()
        && (prefixLength() == 0 || trial.prefix().end() != null)) {
      return trial.prefix();
    }
    GuardedProtocol protocol = subject.protocol();
    Prefix plain = new Prefix(steps.subList(0, prefixLength()), null);
    SimulationState state = plain.open(protocol, trial.scope(), trials.requirements, event -> true);
    return new Prefix(plain.steps(), Prefix.copyOf(state, protocol, trials.requirements));
  }

  /** The requirement that the trial broke, or under which it stalled. */
  Requirement requirement() {
    Requirement broken = end.broken() != null ? end.broken() : end.unmet();
    return Objects.requireNonNull(broken != null ? broken : Liveness.in(trials.requirements));
  }

  private int fold() {
    return prefixLength() < LEAST_TO_FOLD ? 0 : prefixLength();
  }

  private int prefixLength() {
    return (int) Math.min(steps.size(), trial.prefix().skipped().size() + end.checkpoint);
  }

  private int waitStart() {
    return (int) Math.max(prefixLength(), trial.prefix().skipped().size() + end.waitStart);
  }
}
