package lamport.checker.search;

import java.util.NavigableMap;
import java.util.TreeMap;
import org.checkerframework.checker.nullness.qual.Nullable;

/** Adds states to the {@link Regions} for one thread, which fills chunks of its own. */
final class RegionWriter {
  private static final int CACHE_BITS = 11;

  /** Each of a region's first chunks is this many times as long as the one before. */
  private static final int GROWTH = 8;

  private static final int FEWEST_IN_A_CHUNK = 16;

  private final Regions regions;

  /** The chunk that is being filled, for each region. */
  private final NavigableMap<Long, Chunk> open = new TreeMap<>();

  // A cache of that map.
  private final long[] cachedRegions = new long[1 << CACHE_BITS];
  private final @Nullable Chunk[] cachedChunks = new Chunk[1 << CACHE_BITS];

  RegionWriter(Regions regions) {
    this.regions = regions;
  }

  /** Adds the target with an index, which a run of {@code depth} steps reaches. */
  void add(long region, Successors successors, int index, int depth) {
    StateLayout layout = successors.layout;
    int place =
        (int) (region + (region >>> Integer.SIZE) * (Sweep.GROUP_MASK + 1))
            & ((1 << CACHE_BITS) - 1);
    Chunk chunk = cachedChunks[place];
    if (chunk == null || cachedRegions[place] != region || !hasRoom(chunk, layout)) {
      chunk = chunkWithRoom(region, layout);
      cachedRegions[place] = region;
      cachedChunks[place] = chunk;
    }
    Keys.copy(successors.keys, successors.keyOf(index), chunk.page, chunk.used, layout.stride);
    chunk.page[chunk.used + layout.stride] = depth;
    chunk.used += layout.stride + 1;
    chunk.leastDepth = Math.min(chunk.leastDepth, depth);
  }

  /** Says that nothing more will be added to the regions up to this one. */
  void closeUpTo(long region) {
    open.headMap(region, true).clear();
  }

  private static boolean hasRoom(Chunk chunk, StateLayout layout) {
    return chunk.layout == layout && chunk.used + layout.stride < chunk.page.length;
  }

  private Chunk chunkWithRoom(long region, StateLayout layout) {
    Chunk chunk = open.get(region);
    if (chunk == null || !hasRoom(chunk, layout)) {
      int length =
          Math.max(
              FEWEST_IN_A_CHUNK * (layout.stride + 1), chunk == null ? 0 : GROWTH * chunk.used);
      chunk = regions.addChunk(region, layout, Math.min(length, Regions.LONGEST_CHUNK));
      open.put(region, chunk);
    }
    return chunk;
  }
}
