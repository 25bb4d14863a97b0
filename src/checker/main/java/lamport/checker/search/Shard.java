package lamport.checker.search;

import java.util.Arrays;
import java.util.concurrent.Semaphore;

/** One part of the {@link StateStore}. Few grow at a time, so growth never doubles the peak. */
final class Shard {
  private static final double FULLEST = 0.85;
  private static final double GROWTH = 2;

  StateTable table;

  /** How many states it holds at each depth. */
  int[] atDepth = {};

  private final Pages pages;
  private final Semaphore rebuilds;

  /** The shards start out of step, so that together they grow smoothly. */
  private double wanted;

  Shard(StateLayout layout, Pages pages, Semaphore rebuilds, double phase) {
    this.rebuilds = rebuilds;
    this.pages = pages;
    wanted = 64 * Math.pow(GROWTH, phase);
    table = new StateTable(new KeyLog(layout, pages), 1, pages);
  }

  /** Stores the pile's keys, which lie past the given depth, and notes in it which are new. */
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

  /** If memory runs out on the way, the old table is still whole. */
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
