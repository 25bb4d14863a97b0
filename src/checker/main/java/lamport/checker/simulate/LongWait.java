package lamport.checker.simulate;

import java.util.ArrayList;
import java.util.List;
import lamport.checker.guard.SourceLine;
import lamport.checker.load.Subject;
import lamport.checker.replay.Player;
import lamport.checker.replay.Repetition;
import lamport.checker.replay.Run;
import lamport.checker.search.Control;
import lamport.semantics.Action.NetworkEffect;
import lamport.semantics.Bound;
import lamport.semantics.Explanation;
import lamport.semantics.Requirement;
import lamport.semantics.Scope;
import lamport.semantics.Step;
import org.checkerframework.checker.nullness.qual.Nullable;

/**
 * A run that ends in a wait of thousands of steps, and the ways to show it.
 *
 * @param kept how many steps at the start only lead up to the part that matters
 * @param waitStart how many steps were taken before the wait was monitored
 */
record LongWait(
    Subject subject, Requirement liveness, Run run, int kept, int waitStart, Control control) {
  /** How many steps are shown of a wait that has no repeating pattern. */
  private static final int LAST_STEPS = 40;

  private static final int MOST_TRIPS_TO_SETTLE = 8;

  /**
   * Returns the run as a lead-in and one pass through its repeating pattern. Returns null if a
   * replay does not confirm such a loop.
   */
  @Nullable Run asLoop() {
    Run loop = withTimeoutsInEachTrip();
    if (loop == null || violationIn(loop) == null) {
      Repetition pattern = patternIn(kept, run.steps().size());
      loop = pattern == null ? null : lasso(pattern, List.of());
      if (loop == null || violationIn(loop) == null) {
        return null;
      }
    }
    return withFewerRequests(loop);
  }

  /** The run up to where the wait counts as starvation, with all but its end folded. */
  Run inFull() {
    Run folded = run.folding(run.steps().size() - LAST_STEPS);
    Explanation violation = violationIn(folded);
    return violation == null
        ? folded
        : run.firstSteps(violation.length).folding(violation.length - LAST_STEPS);
  }

  /**
   * Builds a loop in which the timers fire on every pass. The scheduler waited many passes between
   * timeouts, which is harder to read.
   */
  private @Nullable Run withTimeoutsInEachTrip() {
    List<Step> steps = run.steps();
    int first = waitStart;
    while (first < steps.size() && !steps.get(first).is(NetworkEffect.TIMEOUT)) {
      first++;
    }
    List<Step> timeouts =
        steps.stream().skip(first).takeWhile(step -> step.is(NetworkEffect.TIMEOUT)).toList();
    Repetition pattern = timeouts.isEmpty() ? null : patternIn(waitStart, first);
    return pattern == null ? null : lasso(pattern, timeouts);
  }

  private @Nullable Repetition patternIn(int from, int to) {
    Repetition found = Repetition.atTheEndOf(run.steps().subList(from, to));
    return found == null
        ? null
        : new Repetition(from + found.first(), found.length(), found.times())
            .extendedBack(run.steps(), kept);
  }

  private Run lasso(Repetition pattern, List<Step> more) {
    List<Step> trip = new ArrayList<>(pattern.period(run.steps()));
    trip.addAll(more);
    Scope scope = more.isEmpty() ? run.scope() : run.scope().with(Bound.TIMEOUTS, Scope.UNBOUNDED);
    return Run.empty(scope)
        .then(run.steps().subList(0, firstTypicalTrip(pattern)))
        .thenForEver(trip)
        .folding(run.folded());
  }

  /**
   * The same steps may run other code in their first trips, as when a message is accepted once and
   * then always refused. Returns where the first trip begins that runs the lines of a late one.
   */
  private int firstTypicalTrip(Repetition pattern) {
    int last =
        pattern.first() + Math.min(MOST_TRIPS_TO_SETTLE, pattern.times() - 1) * pattern.length();
    Run trips = run.firstSteps(last + pattern.length()).folding(pattern.first());
    List<List<SourceLine>> lines =
        Player.play(subject, trips, List.of()).trace().steps().stream()
            .map(step -> step.code().ran())
            .toList();

    int first = pattern.first();
    while (lines.size() == trips.steps().size()
        && !lines
            .subList(first, first + pattern.length())
            .equals(lines.subList(last, lines.size()))) {
      first += pattern.length();
    }
    return first;
  }

  /** Removes the requests that the loop does not need. A mutex's loop needs all of its own. */
  private Run withFewerRequests(Run confirmed) {
    Run best = confirmed;
    for (int at = best.steps().size() - 1;
        at >= best.loopStart() && !subject.problem().hasGrants();
        at--) {
      List<Step> steps = new ArrayList<>(best.steps());
      if (steps.size() - best.loopStart() <= LAST_STEPS && steps.remove(at).action.startsRound) {
        Run shorter = new Run(best.scope(), steps, best.loopStart(), best.folded());
        best = violationIn(shorter) == null ? best : shorter;
      }
    }
    return best;
  }

  private @Nullable Explanation violationIn(Run candidate) {
    return control.isStopped()
        ? null
        : Player.play(subject, candidate, List.of(liveness))
            .trace()
            .violationOf(liveness)
            .orElse(null);
  }
}
