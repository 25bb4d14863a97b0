package lamport.checker.search;

import java.util.Arrays;
import java.util.concurrent.Semaphore;

/**
 * One part of the {@link StateStore}. Only a few shards are resized at a time, so resizing needs
 * little extra memory.
 */
final class Shard {
  private static final double FULLEST = 0.85;
  static final double GROWTH = 2;

  StateTable table;

  /** How many states it holds at each depth. */
  int[] atDepth = {};

  private final Pages pages;
  private final Semaphore rebuilds;

  /** The target capacity, before it is rounded up to whole pages. */
  private double wanted;

  Shard(StateLayout layout, Pages pages, Semaphore rebuilds, double capacity) {
    this.rebuilds = rebuilds;
    this.pages = pages;
    wanted = capacity;
    table = new StateTable(new KeyLog(layout, pages), (long) capacity + 1, pages);
  }

  void giveBack() {
    table.giveBack(pages);
    table.log.giveBack();
  }

  /**
   * Stores a pile of keys that were generated from the given depth, and marks in the pile which are
   * new.
   */
  void addAll(Batch.Pile pile, StateLayout layout, int depth) {
    if (pile.count == 0) {
      return;
    }
    int most = table.log.size + pile.count;
    if (table.log.layout != layout || most > FULLEST * table.capacity()) {
      rebuild(layout, most);
    }
    if (depth + Successors.LONGEST >= atDepth.length) {
      atDepth = Arrays.copyOf(atDepth, 2 * (depth + Successors.LONGEST + 1));
    }
    table.addNew(pile, depth, atDepth);
  }

  /** Resizes or repacks the table. If memory runs out meanwhile, the old table is still intact. */
  private void rebuild(StateLayout layout, int entries) {
    while (entries > FULLEST * wanted) {
      wanted *= GROWTH;
    }
    rebuilds.acquireUninterruptibly();
    try {
      StateTable old = table;
      KeyLog log = old.log.layout == layout ? old.log : old.log.repacked(layout);
      table = new StateTable(log, (long) wanted + 1, pages).filled();
      old.giveBack(pages);
      if (log != old.log) {
        old.log.giveBack();
      }
    } finally {
      rebuilds.release();
    }
  }
}
