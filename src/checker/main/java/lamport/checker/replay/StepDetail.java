package lamport.checker.replay;

import java.util.BitSet;
import java.util.List;
import lamport.semantics.Step;
import org.checkerframework.checker.initialization.qual.UnknownInitialization;

/**
 * Decides how much to record about each step of a run. Recording source lines and state costs far
 * more than taking the step, and most folded steps are never shown.
 */
final class StepDetail {
  /**
   * Source lines are also recorded for this many steps before a shown step, because their messages
   * may still be in transit.
   */
  private static final int LEAD = 1000;

  private final List<Step> steps;
  private final int folded;
  private final BitSet withLines = new BitSet();
  private final BitSet withState = new BitSet();

  /**
   * Selects the steps after the fold, and the last few before each of the {@code ends}. An end is a
   * length at which the run is known to violate something or to stop.
   */
  StepDetail(Run run, List<Integer> ends) {
    steps = run.steps();
    folded = run.folded();
    show(folded, steps.size(), run.scope().processes());
    for (int end : ends) {
      show(Math.max(0, end - Run.LAST_STEPS), end, run.scope().processes());
    }
  }

  /** Returns whether source lines are recorded for the step with this index, counted from 0. */
  boolean hasLines(int step) {
    return withLines.get(step);
  }

  /** Returns whether the process's fields and the messages' texts are recorded for the step. */
  boolean hasState(int step) {
    return withState.get(step);
  }

  /**
   * Returns whether a prefix of this length lies within the fold. Its last steps are then recorded
   * in detail only if the length is among the ends.
   */
  boolean endsInTheFold(int length) {
    return folded > 0 && length <= folded;
  }

  /**
   * Selects the steps in a range, and each process's last step before it, which gives that
   * process's starting state.
   */
  private void show(
      @UnknownInitialization(StepDetail.class) StepDetail this, int from, int to, int processes) {
    withLines.set(Math.max(0, from - LEAD), to);
    withState.set(from, to);
    BitSet seen = new BitSet();
    for (int at = from - 1; at >= 0 && seen.cardinality() < processes; at--) {
      if (!seen.get(steps.get(at).process)) {
        seen.set(steps.get(at).process);
        withState.set(at);
      }
    }
  }
}
