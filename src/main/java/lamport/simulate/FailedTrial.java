package lamport.simulate;

import java.util.ArrayList;
import java.util.List;
import java.util.function.IntPredicate;
import lamport.load.Subject;
import lamport.replay.Player;
import lamport.replay.Repetition;
import lamport.replay.Run;
import lamport.search.Control;
import lamport.semantics.Liveness;
import lamport.semantics.Requirement;
import lamport.semantics.Step;
import org.checkerframework.checker.nullness.qual.Nullable;

/** Turns a trial that failed into a run that a person can read. */
final class FailedTrial {
  /** A shorter prefix is shown in full. */
  private static final int LEAST_TO_FOLD = 40;

  /** How much is shown of a starvation that falls into no pattern. */
  private static final int LAST_STEPS = 40;

  /** The most periods of steps that a livelock's state is given to come back in. */
  private static final int MOST_PERIODS = 12;

  private final Subject subject;
  private final Trial trial;
  private final IntPredicate supports;
  private final Control control;
  private final List<Step> steps;
  private final SimulationState end;

  FailedTrial(Subject subject, Trials trials, Trial trial, IntPredicate supports, Control control) {
    this.subject = subject;
    this.trial = trial;
    this.supports = supports;
    this.control = control;
    List<Step> taken = new ArrayList<>(trial.prefix().skipped());
    end = trials.play(trial, event -> taken.add(event.step));
    steps = taken;
  }

  /** Null for a stall that is no cycle, and so proves nothing. */
  @Nullable Run counterexample() {
    Requirement broken = end.broken();
    if (broken == null) {
      return livelock();
    } else if (end.isStarved) {
      return starvation();
    }
    int kept = prefixLength();
    Prefix prefix =
        kept == trial.prefix().steps().size()
            ? trial.prefix()
            : new Prefix(steps.subList(0, kept), List.of());
    Run rest = new Run(trial.scope(), steps.subList(kept, steps.size()), Run.NO_LOOP);
    Run shrunk = new Shrinker(subject.protocol(), prefix, rest, broken, supports, control).shrink();
    return folded(Run.empty(shrunk.scope()).then(prefix.steps()).then(shrunk.steps()));
  }

  /** One trip of the pattern that the run ends in, or else the whole run. */
  private Run starvation() {
    Repetition pattern = pattern();
    Run loop = pattern == null ? null : lasso(pattern, 0, 1);
    return loop != null && breaksLiveness(loop)
        ? loop
        : new Run(trial.scope(), steps, Run.NO_LOOP).folding(steps.size() - LAST_STEPS);
  }

  /** The state may take some periods of the steps to settle, and several to come back. */
  private @Nullable Run livelock() {
    Repetition pattern = pattern();
    for (int periods = 1; pattern != null && periods <= MOST_PERIODS; periods++) {
      for (int settling : List.of(0, 1, MOST_PERIODS)) {
        Run loop = lasso(pattern, settling, periods);
        if (loop.steps().size() <= steps.size() && breaksLiveness(loop)) {
          return loop;
        }
      }
    }
    return null;
  }

  private @Nullable Repetition pattern() {
    int kept = prefixLength();
    Repetition found = Repetition.atTheEndOf(steps.subList(kept, steps.size()));
    return found == null
        ? null
        : new Repetition(kept + found.first(), found.length(), found.times());
  }

  private Run lasso(Repetition pattern, int periodsBefore, int periods) {
    List<Step> period = pattern.period(steps);
    return folded(
        Run.empty(trial.scope())
            .then(steps.subList(0, pattern.first()))
            .then(Repetition.repeated(period, periodsBefore))
            .thenForEver(Repetition.repeated(period, periods)));
  }

  private boolean breaksLiveness(Run run) {
    return !control.isStopped()
        && Player.play(subject, run, List.of()).trace().violations().stream()
            .anyMatch(found -> found.requirement instanceof Liveness);
  }

  private Run folded(Run run) {
    return prefixLength() < LEAST_TO_FOLD ? run : run.folding(prefixLength());
  }

  private int prefixLength() {
    return (int) Math.min(steps.size(), trial.prefix().skipped().size() + end.checkpoint);
  }
}
