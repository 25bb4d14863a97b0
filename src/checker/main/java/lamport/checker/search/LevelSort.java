package lamport.checker.search;

import java.util.ArrayList;
import java.util.List;

/**
 * A counting sort of a level's states by their first slot. States that were queued from several
 * earlier levels are in no useful order, and expanding them unsorted would cause many cache misses.
 */
final class LevelSort {
  private LevelSort() {}

  /**
   * Returns sorted chunks, and frees the pages of the given ones. Chunks in an older layout are
   * left unsorted.
   */
  static List<Chunk> of(List<Chunk> level, StateLayout layout, Pages pages) {
    List<Chunk> result = new ArrayList<>();
    List<Chunk> current = new ArrayList<>();
    level.forEach(chunk -> (chunk.layout == layout ? current : result).add(chunk));
    result.addAll(current.size() > 1 ? sorted(current, layout, pages) : current);
    return result;
  }

  private static List<Chunk> sorted(List<Chunk> chunks, StateLayout layout, Pages pages) {
    int stride = layout.stride;
    int perPage = Pages.INTS / stride;
    int[] next = new int[layout.groups() + 1];
    for (Chunk chunk : chunks) {
      for (int at = 0; at < chunk.used; at += stride) {
        next[layout.groupOf(chunk.page[at]) + 1]++;
      }
    }
    for (int group = 1; group < next.length; group++) {
      next[group] += next[group - 1];
    }
    List<Chunk> sorted = new ArrayList<>();
    for (int left = next[next.length - 1]; left > 0; left -= perPage) {
      Chunk chunk = new Chunk(layout, pages.take());
      chunk.used = Math.min(left, perPage) * stride;
      sorted.add(chunk);
    }
    for (Chunk chunk : chunks) {
      for (int at = 0; at < chunk.used; at += stride) {
        int place = next[layout.groupOf(chunk.page[at])]++;
        Keys.copy(
            chunk.page, at, sorted.get(place / perPage).page, place % perPage * stride, stride);
      }
      pages.giveBack(chunk.page);
    }
    return sorted;
  }
}
