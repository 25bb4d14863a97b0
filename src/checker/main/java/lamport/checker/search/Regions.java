package lamport.checker.search;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;

/**
 * The parts of a graph that a {@link Sweep} has reached but not searched yet. All states of a
 * region have the same {@linkplain StateSpace#progress progress}. Those with that progress are
 * divided among several regions, so that each thread can search one of its own.
 */
final class Regions {
  /**
   * The targets of the steps into one region, with repetitions. In a chunk, each key is followed by
   * its depth.
   */
  static final class Region {
    /** Its progress in the high half, and its group in the low one. */
    final long number;

    final List<Chunk> arrivals = new ArrayList<>();

    private Region(long number) {
      this.number = number;
    }

    int leastDepth() {
      int least = Integer.MAX_VALUE;
      for (Chunk chunk : arrivals) {
        least = Math.min(least, chunk.leastDepth);
      }
      return least;
    }

    long size() {
      return arrivals.stream().mapToLong(chunk -> chunk.used / (chunk.layout.stride + 1)).sum();
    }
  }

  /** Chunks are short, since there may be thousands that are not full. */
  static final int LONGEST_CHUNK = 4096;

  private final NavigableMap<Long, Region> byNumber = new TreeMap<>();
  private final Deque<int[]> spare = new ArrayDeque<>();
  private final int[] seen;
  private List<Region> taken = List.of();
  private StateLayout layout;

  Regions(int width) {
    seen = new int[width];
    layout = StateLayout.fitting(seen, 0, 0);
  }

  /** The region after a step with this {@link StateSpace#progress}. */
  static long after(long region, long progress) {
    return (region + progress) & (-1L << Integer.SIZE | Sweep.GROUP_MASK);
  }

  /** A layout that fits all values that {@link #widenFor} has been told of. */
  synchronized StateLayout layout() {
    return layout;
  }

  /** Notes the bits that each slot has had. Call it for each state before its region is taken. */
  synchronized void widenFor(int[] bits) {
    for (int slot = 0; slot < seen.length; slot++) {
      seen[slot] |= bits[slot];
    }
    if (!layout.fits(seen, 0)) {
      layout = StateLayout.fitting(seen, 0, 0);
    }
  }

  int width() {
    return seen.length;
  }

  /** Adds an empty chunk of so many ints to a region. */
  synchronized Chunk addChunk(long region, StateLayout itsLayout, int length) {
    int[] page = length == LONGEST_CHUNK ? spare.pollLast() : null;
    Chunk chunk = new Chunk(itsLayout, page != null ? page : new int[length]);
    byNumber.computeIfAbsent(region, Region::new).arrivals.add(chunk);
    return chunk;
  }

  /** Frees the memory of a region that has been searched. */
  synchronized void giveBack(Region region) {
    for (Chunk chunk : region.arrivals) {
      if (chunk.page.length == LONGEST_CHUNK) {
        spare.addLast(chunk.page);
      }
    }
  }

  synchronized boolean isEmpty() {
    return byNumber.isEmpty();
  }

  synchronized int size() {
    return byNumber.size();
  }

  /** Removes the regions with the least progress. The largest come first, to even out the work. */
  synchronized List<Region> takeLeastAdvanced() {
    Map<Long, Region> first = byNumber.headMap(byNumber.firstKey() | Sweep.GROUP_MASK, true);
    taken = new ArrayList<>(first.values());
    first.clear();
    taken.sort(Comparator.comparingLong(Region::size).reversed());
    return taken;
  }

  /**
   * Frees all memory. Returns the least depth of any state that may not have been searched, which
   * includes the regions that were taken last.
   */
  synchronized int clear() {
    spare.clear();
    int least =
        taken.isEmpty() ? 0 : Math.min(leastDepthIn(taken), leastDepthIn(byNumber.values()));
    byNumber.clear();
    taken = List.of();
    return least;
  }

  private static int leastDepthIn(Collection<Region> regions) {
    int least = Integer.MAX_VALUE;
    for (Region region : regions) {
      least = Math.min(least, region.leastDepth());
    }
    return least;
  }
}
