package lamport.lab.analyze;

import java.util.Collections;
import java.util.List;

/**
 * The rules that a sheet's Lamport stamps are to follow.
 *
 * @param clocks one per process
 * @param stepsAfterMaximum whether a receipt gets max(C, T) + step, and not max(C + step, T + 1)
 * @param conditionAlone whether any stamps will do that keep the Clock Condition
 */
record ClockRules(List<StartAndStep> clocks, boolean stepsAfterMaximum, boolean conditionAlone) {
  /** A clock reads {@code start} before its first event. */
  record StartAndStep(long start, long step) {
    static final StartAndStep USUAL = new StartAndStep(0, 1);
  }

  static ClockRules usual(int processes) {
    return new ClockRules(Collections.nCopies(processes, StartAndStep.USUAL), false, false);
  }

  boolean areUsual() {
    return !conditionAlone && clocks.stream().allMatch(StartAndStep.USUAL::equals);
  }

  ClockRules withConditionAlone() {
    return new ClockRules(clocks, stepsAfterMaximum, true);
  }

  ClockRules withOtherReceipts() {
    return new ClockRules(clocks, !stepsAfterMaximum, conditionAlone);
  }

  /** Returns the rules for a sheet on which "clocks start at 1" means that first events have 1. */
  ClockRules withStartsAsFirstStamps() {
    List<StartAndStep> earlier =
        clocks.stream().map(c -> new StartAndStep(c.start() - c.step(), c.step())).toList();
    return new ClockRules(earlier, stepsAfterMaximum, conditionAlone);
  }

  /** Returns the least amount by which a receipt on this process exceeds the stamp of its send. */
  long stepOverSend(int process) {
    return stepsAfterMaximum ? clocks.get(process).step() : 1;
  }
}
