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

  final int width;
  final Shard[] shards;

  private final int[] seen;
  private StateLayout layout;

  StateStore(int width, Pages pages) {
    this.width = width;
    seen = new int[width];
    StateLayout first = StateLayout.fitting(seen, 0);
    layout = first;
    Semaphore rebuilds = new Semaphore(SHARDS / 8);
    shards = new Shard[SHARDS];
    Arrays.setAll(shards, shard -> new Shard(first, pages, rebuilds, (double) shard / SHARDS));
  }

  long size() {
    return Arrays.stream(shards).mapToLong(shard -> shard.table.log.size).sum();
  }

  /** The states at one depth. It is final once the levels before it have been expanded. */
  long sizeAt(int depth) {
    return Arrays.stream(shards)
        .mapToLong(shard -> depth >= 0 && depth < shard.atDepth.length ? shard.atDepth[depth] : 0)
        .sum();
  }

  /** A layout that fits every state stored so far. */
  StateLayout layout() {
    return layout;
  }

  /**
   * A job that stores the batches, which are in the present layout and lie past the depth, and
   * notes in them what is new. Any number of threads may run it at once: each shard goes to one of
   * them.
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

  /** Takes a hash that is the same in every layout. */
  static int shardOf(long hash) {
    return (int) (hash >>> (Long.SIZE - SHARD_BITS));
  }

  /** Makes room for a depth, and for values with the given bits. */
  void widenFor(int[] bits, int depth) {
    for (int slot = 0; slot < width; slot++) {
      seen[slot] |= bits[slot];
    }
    if (!layout.fits(seen, depth)) {
      layout = StateLayout.fitting(seen, depth);
    }
  }
}
