package lamport.checker.replay;

import java.util.BitSet;
import java.util.List;
import lamport.semantics.Step;
import org.checkerframework.checker.initialization.qual.UnknownInitialization;

/**
 * Says what is written down of each step of a run. Lines, fields and channels cost many times as
 * much as the step, and most steps of a fold are never shown.
 */
final class StepDetail {
  /**
   * Lines are kept for so many steps before any that is shown, whose messages may be in transit.
   */
  private static final int LEAD = 1000;

  private final List<Step> steps;
  private final int folded;
  private final BitSet withLines = new BitSet();
  private final BitSet withState = new BitSet();

  /** Also takes the lengths at which the run is known to break something, or to stop. */
  StepDetail(Run run, List<Integer> ends) {
    steps = run.steps();
    folded = run.folded();
    show(folded, steps.size(), run.scope().processes());
    for (int end : ends) {
      show(Math.max(0, end - Run.LAST_STEPS), end, run.scope().processes());
    }
  }

  /** The index is from 0. */
  boolean hasLines(int step) {
    return withLines.get(step);
  }

  /** Whether its process's fields, and the channels, are kept. */
  boolean hasState(int step) {
    return withState.get(step);
  }

  /** Whether a run that ends after so many steps must be named among the ends. */
  boolean endsInTheFold(int length) {
    return folded > 0 && length <= folded;
  }

  /** The steps between two indices, and before them each process as its last step left it. */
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
