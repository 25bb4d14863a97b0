package lamport.checker.search;

import java.util.ArrayDeque;
import java.util.Arrays;

/**
 * Equal pages for the tables and the frontier. Reusing them leaves the collector nothing to do, so
 * the heap is little more than what is live.
 */
final class Pages {
  static final int SHIFT = 14;
  static final int INTS = 1 << SHIFT;

  private final ArrayDeque<int[]> free = new ArrayDeque<>();

  /** Of a position that has a page's number above it. */
  static int offsetOf(int position) {
    return position & (INTS - 1);
  }

  /** A page with anything in it. */
  int[] take() {
    int[] page;
    synchronized (this) {
      page = free.pollLast();
    }
    return page != null ? page : new int[INTS];
  }

  int[] takeCleared() {
    int[] page = take();
    Arrays.fill(page, 0);
    return page;
  }

  synchronized void giveBack(int[] page) {
    free.addLast(page);
  }

  synchronized void dropFree() {
    free.clear();
  }
}
