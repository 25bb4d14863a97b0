package lamport.embedded;

/**
 * Which steps the search may leave out and still reach every state, at its true depth.
 *
 * <p>Steps of two processes commute, unless the second takes a message that the first has sent. So
 * where P has just stepped, a step of a lower process Q closes a diamond: its target is also
 * reached by Q's step and then P's. Of all the steps into a state from the level before, that of
 * the highest process is never left out, since its diamond would show a higher one. And what marks
 * a step that is left out has marked its twin, one level earlier.
 *
 * <p>A hint has the bit of the process that has just stepped, and below it the bit of each process
 * that it has given something new to take. A fault is never left out.
 */
final class SleepSets {
  private SleepSets() {}

  static int hint(int process, int woken) {
    return (1 << process) | (woken & ((1 << process) - 1));
  }

  /** The lowest process whose steps are all needed. */
  static int firstAwake(int hint) {
    return 31 - Integer.numberOfLeadingZeros(hint | 1);
  }

  /** One bit for each process whose deliveries from a sender are needed. */
  static int receivers(int hint, int from) {
    int first = firstAwake(hint);
    return (-1 << first) | (from == first ? hint : 0);
  }
}
