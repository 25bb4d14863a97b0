package lamport.checker.search;

import java.util.ArrayList;
import java.util.List;

/**
 * Sorts a level by its states' first slot, by counting. A level that was queued from several others
 * is in no useful order, and its expansion would find little of the space's tables in the cache.
 */
final class LevelSort {
  private LevelSort() {}

  /** The chunks must all have the layout, and none may be begun. Their pages are given back. */
  static List<Chunk> of(List<Chunk> chunks, StateLayout layout, Pages pages) {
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
