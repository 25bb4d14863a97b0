package lamport.checker.embedded;

import lamport.semantics.Action.NetworkEffect;

/**
 * Sleep sets: which steps the search may skip, and still reach every state at its true depth.
 *
 * <p>Steps of two processes commute, unless the second receives a message that the first has sent.
 * So after a step of process P, the steps of each process Q with a lower id are <em>asleep</em>,
 * which means skipped. Their targets are also reached by taking Q's step first and P's second.
 *
 * <p>No state is lost. Among all steps into a state from the previous level, take the one whose
 * process has the highest id. If it were asleep, swapping it with the step before would give a step
 * into the same state by a still higher process. No violation is lost either: if a sleeping step
 * has a label, then so has the same step taken one level earlier.
 *
 * <p>A step that delivers, loses or duplicates a message counts as a step of its recipient. A
 * synchronous call or a crash affects other processes too, and the cost of a timeout depends on
 * them. These therefore never sleep, and put nothing to sleep. That covers every {@link
 * NetworkEffect}.
 *
 * <p>A sleep set is packed into an int. The highest set bit is the process that has just stepped.
 * Each lower bit is a process to which that step has given a new message to receive. 0 means that
 * nothing is asleep.
 */
final class SleepSets {
  /** A value for the new receivers which means that no step is to sleep. */
  static final int EVERYBODY = -1;

  private SleepSets() {}

  static int after(int process, int newReceivers) {
    return newReceivers == EVERYBODY ? 0 : (1 << process) | (newReceivers & ((1 << process) - 1));
  }

  /** The lowest process none of whose steps is asleep. */
  static int firstAwake(int sleepSet) {
    return Integer.SIZE - 1 - Integer.numberOfLeadingZeros(sleepSet | 1);
  }

  /** One bit for each process whose steps on a sender's messages are awake. */
  static int awakeReceivers(int sleepSet, int from) {
    int first = firstAwake(sleepSet);
    return (-1 << first) | (from == first ? sleepSet : 0);
  }
}
