package lamport.checker.search;

import java.util.ArrayDeque;
import java.util.Arrays;

/**
 * A pool of equally sized int arrays, for the tables and the frontier. Reusing them creates no
 * garbage, so the heap stays close to the size of the live data.
 */
final class Pages {
  static final int SHIFT = 14;
  static final int INTS = 1 << SHIFT;

  private final ArrayDeque<int[]> free = new ArrayDeque<>();

  /** The offset within its page of a position, whose higher bits are the page's number. */
  static int offsetOf(int position) {
    return position & (INTS - 1);
  }

  /** A page with arbitrary contents. */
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
