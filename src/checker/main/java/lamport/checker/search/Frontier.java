package lamport.checker.search;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;

/** The states that one thread has queued for the levels to come. */
final class Frontier {
  /** The chunks of the next level are at 0. */
  private final List<List<Chunk>> levels = new ArrayList<>();

  /**
   * By the length of the step, the chunk that is being filled. That for 0 takes the states that are
   * not new, and is overwritten: that is cheaper than a branch.
   */
  private final Chunk[] open = new Chunk[Successors.LONGEST + 1];

  private final Pages pages;
  private StateLayout layout;
  private final Chunk full;

  Frontier(StateLayout layout, Pages pages) {
    this.layout = layout;
    this.pages = pages;
    full = new Chunk(layout, new int[0]);
    Arrays.fill(open, full);
    open[0] = new Chunk(layout, new int[layout.stride]);
    for (int level = 0; level < Successors.LONGEST; level++) {
      levels.add(new ArrayList<>());
    }
  }

  /** The keys that come next are in this layout. */
  void use(StateLayout latest) {
    if (latest != layout) {
      layout = latest;
      Arrays.fill(open, full);
      open[0] = new Chunk(latest, new int[latest.stride]);
    }
  }

  /** Queues a state that lies some steps past the present level, or drops it if that is 0. */
  void add(int[] keys, int at, int length) {
    int stride = layout.stride;
    Chunk chunk = open[length];
    if (chunk.used + stride > chunk.page.length) {
      chunk = new Chunk(layout, pages.take());
      levels.get(length - 1).add(chunk);
      open[length] = chunk;
    }
    Keys.copy(keys, at, chunk.page, chunk.used, stride);
    chunk.used += stride & (-length >> 31);
  }

  /** Gives the next level's chunks away, and makes that level the present one. */
  void moveOn(Level next) {
    next.takeOver(levels.get(0));
    Collections.rotate(levels, -1);
    System.arraycopy(open, 2, open, 1, Successors.LONGEST - 1);
    open[Successors.LONGEST] = full;
  }
}
