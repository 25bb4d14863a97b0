package lamport.checker.search;

import java.util.Arrays;

/** The targets that one thread has generated and that are not stored yet, grouped by shard. */
final class Batch {
  /** The targets that belong to one shard. */
  static final class Pile {
    int[] keys = {};
    int count;

    /**
     * For each key, how many steps it lies beyond the current level. The store sets this to 0 if it
     * already knows a path to that state that is at least as short.
     */
    byte[] lengths = {};

    private int next;
  }

  final Pile[] piles;
  int count;

  /** The shard of each target, in the order in which they were added. */
  private byte[] shards = new byte[64];

  Batch() {
    piles = new Pile[StateStore.SHARDS];
    Arrays.setAll(piles, shard -> new Pile());
  }

  void add(Successors successors, int index) {
    int stride = successors.layout.stride;
    int shard = StateStore.shardOf(successors.hashes[index]);
    Pile pile = piles[shard];
    int at = pile.count * stride;
    if (at + stride > pile.keys.length || pile.count == pile.lengths.length) {
      pile.lengths = Arrays.copyOf(pile.lengths, pile.count + pile.count / 2 + 8);
      pile.keys = Arrays.copyOf(pile.keys, pile.lengths.length * stride);
    }
    Keys.copy(successors.keys, successors.keyOf(index), pile.keys, at, stride);
    pile.lengths[pile.count++] = (byte) successors.length(index);
    if (count == shards.length) {
      shards = Arrays.copyOf(shards, 2 * count);
    }
    shards[count++] = (byte) shard;
  }

  /**
   * Queues the new targets for their levels, in the order in which they were generated. Neighbours
   * in that order are similar, so expanding them makes good use of the processor's cache.
   */
  void queueNew(StateLayout layout, Frontier frontier) {
    int stride = layout.stride;
    frontier.use(layout);
    for (int i = 0; i < count; i++) {
      Pile pile = piles[shards[i]];
      frontier.add(pile.keys, pile.next * stride, pile.lengths[pile.next++]);
    }
  }

  void clear() {
    count = 0;
    for (Pile pile : piles) {
      pile.count = 0;
      pile.next = 0;
    }
  }
}
