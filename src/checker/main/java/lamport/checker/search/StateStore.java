package lamport.checker.search;

import java.util.Arrays;
import java.util.List;
import java.util.concurrent.Semaphore;
import java.util.concurrent.atomic.AtomicInteger;

/**
 * The set of visited states, each with its depth. States are stored whole and never as hashes
 * alone. There are no parent pointers: the depths are enough to rebuild a run.
 */
final class StateStore {
  private static final int SHARD_BITS = 5;
  static final int SHARDS = 1 << SHARD_BITS;

  /**
   * Each change of the layout repacks every state. So while the store is small, and its numbers
   * grow fast, each slot gets this many spare bits.
   */
  private static final int HEADROOM = 3;

  private static final int MOST_WITH_HEADROOM = 800_000;

  final int width;
  final Shard[] shards;

  private final int[] seen;
  private StateLayout layout;
  private int headroom = HEADROOM;

  StateStore(int width, Pages pages) {
    this.width = width;
    seen = new int[width];
    StateLayout first = StateLayout.fitting(seen, 0, HEADROOM);
    layout = first;
    Semaphore rebuilds = new Semaphore(SHARDS / 8);
    shards = new Shard[SHARDS];
    // Each starts with another capacity, so that they are not all resized at once.
    Arrays.setAll(
        shards,
        shard ->
            new Shard(
                first, pages, rebuilds, 64 * Math.pow(Shard.GROWTH, (double) shard / SHARDS)));
  }

  long size() {
    return Arrays.stream(shards).mapToLong(shard -> shard.table.log.size).sum();
  }

  /** The number of states at one depth. It is final once all earlier levels have been expanded. */
  long sizeAt(int depth) {
    return Arrays.stream(shards)
        .mapToLong(shard -> depth >= 0 && depth < shard.atDepth.length ? shard.atDepth[depth] : 0)
        .sum();
  }

  void giveBack() {
    Arrays.stream(shards).forEach(Shard::giveBack);
  }

  /** A layout that fits every state stored so far. */
  StateLayout layout() {
    return layout;
  }

  /**
   * Returns a job that stores the batches and marks in them which states are new. The batches must
   * be in the current layout, and generated from the given depth. Any number of threads may run the
   * job at once, since each shard is handled by only one of them.
   */
  Runnable storing(List<Batch> batches, int depth, Control control) {
    AtomicInteger next = new AtomicInteger();
    return () -> {
      for (int shard = next.getAndIncrement();
          shard < SHARDS && !control.isStopped();
          shard = next.getAndIncrement()) {
        for (Batch batch : batches) {
          shards[shard].addAll(batch.piles[shard], layout, depth);
        }
      }
    };
  }

  /** The shard for a hash from {@link Successors#hashes}, which does not depend on the layout. */
  static int shardOf(long hash) {
    return (int) (hash >>> (Long.SIZE - SHARD_BITS));
  }

  /**
   * Widens the layout, if necessary, to fit a depth and values with the given bits in each slot.
   */
  void widenFor(int[] bits, int depth) {
    for (int slot = 0; slot < width; slot++) {
      seen[slot] |= bits[slot];
    }
    boolean becomesLarge = headroom > 0 && size() > MOST_WITH_HEADROOM;
    headroom = becomesLarge ? 0 : headroom;
    if (!layout.fits(seen, depth)
        || (becomesLarge && StateLayout.fitting(seen, depth, 0).stride < layout.stride)) {
      layout = StateLayout.fitting(seen, depth, headroom);
    }
  }
}
