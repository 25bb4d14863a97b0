package lamport.checker.embedded;

import lamport.semantics.Action;

/**
 * Which steps the search may leave out and still reach every state, at its true depth.
 *
 * <p>Steps of two processes commute, unless the second takes a message that the first has sent. So
 * where P has just stepped, the steps of each lower process Q are asleep: their targets are also
 * reached by Q's step and then P's. Of all the steps into a state from the level before, that of
 * the highest process is never asleep, since commuting it would show a higher one. And a label on a
 * sleeping step is also on its twin, one level earlier.
 *
 * <p>A step on a message counts as its addressee's. A call or a crash touches other processes too,
 * and what a timeout costs depends on them, so these never sleep and put nothing to sleep. That
 * covers every {@link Action.Kind}.
 *
 * <p>A sleep set is packed as the bit of the process that has just stepped, and below it the bit of
 * each process that it has given something new to take. 0 is the empty set.
 */
final class SleepSets {
  /** In place of the new receivers: nobody is to sleep. */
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
