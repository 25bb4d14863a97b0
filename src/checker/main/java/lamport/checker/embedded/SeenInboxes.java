package lamport.checker.embedded;

/**
 * The local states and incoming channels that one {@link SilentWalk} has passed. It forgets one
 * when another takes its place, which only costs work.
 */
final class SeenInboxes {
  private static final int BITS = 8;

  private final int processes;
  private final int firstChannel;

  /** Per place, the walk that filled it last. So clearing is only counting on. */
  private final long[] walks = new long[1 << BITS];

  /** Per place, a content for each sender and then the local state. */
  private final int[] entries;

  private long walk;

  SeenInboxes(int processes, int firstChannel) {
    this.processes = processes;
    this.firstChannel = firstChannel;
    entries = new int[(processes + 1) << BITS];
  }

  /** What a change to the number of a channel's content adds to a hash. */
  static int hashOf(int from, int change) {
    return change * Integer.rotateLeft(0x9E3779B1, 3 * from);
  }

  void clear() {
    walk++;
  }

  /** Returns false if it has the process's part of the state already. */
  boolean add(int[] state, int p, int hash) {
    int place = ((hash + state[p]) * 0x85EBCA6B) >>> (Integer.SIZE - BITS);
    int at = place * (processes + 1);
    int difference = (walks[place] == walk ? 0 : 1) | (entries[at + processes] ^ state[p]);
    walks[place] = walk;
    entries[at + processes] = state[p];
    for (int from = 0; from < processes; from++) {
      int content = state[firstChannel + from * processes + p];
      difference |= entries[at + from] ^ content;
      entries[at + from] = content;
    }
    return difference != 0;
  }
}
