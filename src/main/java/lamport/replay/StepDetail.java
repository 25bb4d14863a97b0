package lamport.replay;

import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import lamport.semantics.Step;

/**
 * Says which steps of a run are written down in full, with their lines, fields and channels. That
 * costs many times as much as the step, and most steps of a fold are never shown.
 */
final class StepDetail {
  /** So many steps before any that is shown. Their messages may still be in transit. */
  private static final int LEAD = 1000;

  private final BitSet inFull = new BitSet();

  /** Also takes the lengths at which the run is known to break something, or to stop. */
  StepDetail(Run run, List<Integer> ends) {
    List<Step> steps = run.steps();
    inFull.set(Math.max(0, run.folded() - LEAD), steps.size() + 1);
    ends.forEach(end -> inFull.set(Math.max(0, end - LEAD), end));

    // A process that rests for long is shown as its last step left it.
    Map<Integer, Integer> next = new HashMap<>();
    for (int at = run.folded() - 1; at >= 0; at--) {
      Integer later = next.put(steps.get(at).process, at);
      if (later == null || later - at > LEAD / 2) {
        inFull.set(at);
      }
    }
  }

  /** The index is from 0. */
  boolean isInFull(int step) {
    return inFull.get(step);
  }

  /** Whether the run can be shown as ending after so many steps. */
  boolean covers(int length) {
    return inFull.nextClearBit(Math.max(0, length - LEAD)) >= length;
  }
}
