package lamport.checker.search;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;

/** The states that one thread has queued for later levels. */
final class Frontier {
  /** The chunks of each later level. Index 0 is the next level. */
  private final List<List<Chunk>> levels = new ArrayList<>();

  /**
   * The chunk that is being filled, for each distance from the current level. The chunk at index 0
   * receives the states that are not new and is simply overwritten, which is faster than a branch.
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

  /** Sets the layout of the keys that will be added next. */
  void use(StateLayout latest) {
    if (latest != layout) {
      layout = latest;
      Arrays.fill(open, full);
      open[0] = new Chunk(latest, new int[latest.stride]);
    }
  }

  /**
   * Queues a state that lies {@code length} steps beyond the current level, or drops it if that is
   * 0.
   */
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

  /** Moves the chunks of the next level into {@code next}, and makes that level the current one. */
  void moveOn(List<Chunk> next) {
    next.addAll(levels.get(0));
    levels.get(0).clear();
    Collections.rotate(levels, -1);
    System.arraycopy(open, 2, open, 1, Successors.LONGEST - 1);
    open[Successors.LONGEST] = full;
  }
}
