package lamport.checker.search;

import java.lang.ref.SoftReference;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.concurrent.atomic.AtomicReference;
import org.checkerframework.checker.nullness.qual.Nullable;

/**
 * A pool of equally sized int arrays, for the tables and the frontier. Reusing them creates no
 * garbage, so the heap stays close to the size of the live data.
 */
final class Pages {
  static final int SHIFT = 14;
  static final int INTS = 1 << SHIFT;

  /** So many pages are left for the next search. They take at most a sixteenth of the heap. */
  private static final long MOST_LEFT =
      Math.min(1024, Runtime.getRuntime().maxMemory() / 16 / (INTS * Integer.BYTES));

  /**
   * A check makes many searches, and fresh memory costs more than a small search does. The
   * reference is soft, so that the pages go when memory is short.
   */
  private static final AtomicReference<@Nullable SoftReference<Pages>> LEFT_OVER =
      new AtomicReference<>();

  private final ArrayDeque<int[]> free = new ArrayDeque<>();

  /** The pool that an earlier search has left, or else an empty one. */
  static Pages open() {
    SoftReference<Pages> reference = LEFT_OVER.getAndSet(null);
    Pages left = reference == null ? null : reference.get();
    return left == null ? new Pages() : left;
  }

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

  /** Frees the pages beyond the first few. */
  synchronized void trim() {
    while (free.size() > MOST_LEFT) {
      free.removeLast();
    }
  }

  synchronized void dropFree() {
    free.clear();
  }

  /** Leaves the pool to the next search. */
  void close() {
    trim();
    LEFT_OVER.set(new SoftReference<>(this));
  }
}
