package lamport.checker.search;

import java.util.Arrays;

/** One thread's targets on their way into the store, in a pile per shard. */
final class Batch {
  /** The targets that belong to one shard. */
  static final class Pile {
    int[] keys = {};
    int count;

    /**
     * Per key, how many steps it lies past the level. The store makes that 0 unless it is the
     * shortest way to the state so far.
     */
    byte[] lengths = {};

    private int next;
  }

  final Pile[] piles;
  int count;

  /** The shard of each target, in the order of their coming. */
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
   * Appends the new targets to their levels. They keep their order, in which neighbours have most
   * slots in common, and so find the space's tables in the cache.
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
