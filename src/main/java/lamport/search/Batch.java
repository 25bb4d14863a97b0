package lamport.search;

import java.util.Arrays;
import java.util.List;

/** One thread's targets on their way into the store, in a pile per shard. */
final class Batch {
  /** The targets that belong to one shard. */
  static final class Pile {
    int[] keys = {};
    int count;

    /** Per key, what the store has answered. */
    boolean[] isNew = {};

    private int next;
  }

  final Pile[] piles;
  int count;

  /** The shard of each target, in the order of their coming. */
  private byte[] shards = new byte[64];

  Batch() {
    Pile[] all = new Pile[StateStore.SHARDS];
    Arrays.setAll(all, shard -> new Pile());
    piles = all;
  }

  void add(Successors successors, int index) {
    int stride = successors.layout.stride;
    int shard = StateStore.shardOf(successors.hashes[index]);
    Pile pile = piles[shard];
    int at = pile.count++ * stride;
    if (at + stride > pile.keys.length) {
      pile.keys = Arrays.copyOf(pile.keys, at + at / 2 + 8 * stride);
    }
    Keys.copy(successors.keys, index * stride, pile.keys, at, stride);
    if (count == shards.length) {
      shards = Arrays.copyOf(shards, 2 * count);
    }
    shards[count++] = (byte) shard;
  }

  /**
   * Appends the new targets to a level. They keep their order, in which neighbours have most slots
   * in common, and so find the space's tables in the cache.
   */
  void queueNew(StateLayout layout, List<Chunk> level, Pages pages) {
    int stride = layout.stride;
    for (int i = 0; i < count; ) {
      if (level.isEmpty() || !level.get(level.size() - 1).hasRoomIn(layout)) {
        level.add(new Chunk(layout, pages.take()));
      }
      Chunk chunk = level.get(level.size() - 1);
      int used = chunk.used;
      for (; i < count && used + stride <= chunk.page.length; i++) {
        Pile pile = piles[shards[i]];
        // An old target is copied too, and overwritten: that is cheaper than a branch.
        Keys.copy(pile.keys, pile.next * stride, chunk.page, used, stride);
        used += pile.isNew[pile.next++] ? stride : 0;
      }
      chunk.used = used;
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
