package lamport.checker.replay;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import lamport.semantics.Scope;
import lamport.semantics.Step;

/**
 * A scope and the steps taken in it.
 *
 * @param loopStart how many steps come before those that repeat for ever, or {@link #NO_LOOP}
 * @param folded the number of steps at the start that reports summarize in one line. These steps
 *     are called the fold.
 */
public record Run(Scope scope, List<Step> steps, int loopStart, int folded) {
  public static final int NO_LOOP = -1;

  /** The most steps of a run that is played and shown. */
  public static final int MOST_STEPS = 1_500_000;

  /** If a fold would cover the whole run, this many steps at the end are still shown. */
  static final int LAST_STEPS = 6;

  public Run(Scope scope, List<Step> steps, int loopStart) {
    this(scope, steps, loopStart, 0);
  }

  public static Run empty(Scope scope) {
    return new Run(scope, List.of(), NO_LOOP);
  }

  public boolean loops() {
    return loopStart != NO_LOOP;
  }

  public Run in(Scope other) {
    return new Run(other, steps, loopStart, folded);
  }

  public Run then(List<Step> more) {
    List<Step> all = Stream.concat(steps.stream(), more.stream()).toList();
    return new Run(scope, all, loopStart, folded);
  }

  public Run thenForEver(List<Step> loop) {
    return new Run(scope, then(loop).steps, steps.size(), folded);
  }

  public Run firstSteps(int count) {
    return new Run(scope, List.copyOf(steps.subList(0, count)), NO_LOOP).folding(folded);
  }

  /** The same run with its first steps folded. Its end is always shown. */
  public Run folding(int count) {
    int size = steps.size();
    return new Run(scope, steps, loopStart, count < size ? count : Math.max(0, size - LAST_STEPS));
  }

  /** The most requests of one kind that one process makes. */
  public int mostRounds() {
    Map<Step, Integer> requests = new HashMap<>();
    steps.stream()
        .filter(step -> step.action.startsRound)
        .forEach(step -> requests.merge(step, 1, Integer::sum));
    return requests.values().stream().mapToInt(made -> made).max().orElse(0);
  }
}
