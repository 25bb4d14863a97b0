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

    void add(int[] from, int fromAt, int stride, int length) {
      int at = count * stride;
      if (at + stride > keys.length || count == lengths.length) {
        lengths = Arrays.copyOf(lengths, count + count / 2 + 8);
        keys = Arrays.copyOf(keys, lengths.length * stride);
      }
      Keys.copy(from, fromAt, keys, at, stride);
      lengths[count++] = (byte) length;
    }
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
    int shard = StateStore.shardOf(successors.hashes[index]);
    piles[shard].add(
        successors.keys,
        successors.keyOf(index),
        successors.layout.stride,
        successors.length(index));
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
