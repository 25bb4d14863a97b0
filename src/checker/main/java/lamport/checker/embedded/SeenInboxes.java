package lamport.checker.embedded;

/**
 * The combinations of a local state and incoming channels that one {@link SilentWalk} has visited.
 * This is a lossy cache: a collision evicts the older entry, which only leads to repeated work.
 */
final class SeenInboxes {
  private static final int BITS = 8;

  private final int processes;
  private final int firstChannel;

  /**
   * For each entry, the number of the walk that wrote it. Starting a new walk thus clears them all.
   */
  private final long[] walks = new long[1 << BITS];

  /** Each entry has the content of the channel from each sender, and then the local state. */
  private final int[] entries;

  private long walk;

  SeenInboxes(int processes, int firstChannel) {
    this.processes = processes;
    this.firstChannel = firstChannel;
    entries = new int[(processes + 1) << BITS];
  }

  /** How much the hash changes when the number of a channel's content changes by some amount. */
  static int hashOf(int from, int change) {
    return change * Integer.rotateLeft(0x9E3779B1, 3 * from);
  }

  void clear() {
    walk++;
  }

  /**
   * Adds a process's local state and incoming channels. Returns false if they were there already.
   */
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
