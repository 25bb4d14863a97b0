package lamport.checker.embedded;

import java.util.Arrays;
import lamport.checker.search.IdSpaceFull;

/**
 * Remembered answers, by a small number and a question. Each number has a row of its own, which is
 * a little hash table, so that what is asked together lies together in the processor's caches.
 *
 * <p>Writers hold a lock. Readers take none and use no barrier, which would keep the processor from
 * waiting for several rows at once. A cell is written only once, so a reader that races sees either
 * the answer or {@link #UNKNOWN}, and then asks again under the lock. What an answer names must be
 * as safe to race on.
 */
final class RowMemo {
  static final int UNKNOWN = -1;

  /** A row's entry has its first cell above the logarithm of its length. */
  private static final int SIZE_BITS = 5;

  private static final int FIRST_LENGTH = 4;

  private int[] rows = {};

  /** A question plus one above its answer plus one, or 0. The first is the empty row. */
  private long[] cells = new long[1];

  private int used = FIRST_LENGTH;

  /** Per row, how many questions it has. */
  private int[] counts = {};

  /** No argument is negative. */
  int get(int number, int question) {
    int[] allRows = rows;
    long[] all = cells;
    int row = number < allRows.length ? allRows[number] : 0;
    int first = row >>> SIZE_BITS;
    int mask = (1 << row) - 1;
    if (first + mask >= all.length) {
      return UNKNOWN;
    }
    for (int at = home(question, row); ; at++) {
      long cell = all[first + (at & mask)];
      if ((int) (cell >>> Integer.SIZE) == question + 1 || cell == 0) {
        return (int) cell - 1;
      }
    }
  }

  /** The question must be new to the row. */
  void put(int number, int question, int answer) {
    if (number >= rows.length) {
      counts = Arrays.copyOf(counts, 2 * number + 1);
      rows = Arrays.copyOf(rows, 2 * number + 1);
    }
    int length = 1 << rows[number];
    if (4 * (counts[number] + 1) > 3 * length) {
      moveRow(number, Math.max(FIRST_LENGTH, 2 * length));
    }
    counts[number]++;
    insert(rows[number], ((question + 1L) << Integer.SIZE) | (answer + 1));
  }

  private void moveRow(int number, int length) {
    if (used + length > 1 << (Integer.SIZE - SIZE_BITS)) {
      throw new IdSpaceFull("local steps");
    } else if (used + length > cells.length) {
      cells = Arrays.copyOf(cells, 2 * (used + length));
    }
    int old = rows[number];
    int row = (used << SIZE_BITS) | Integer.numberOfTrailingZeros(length);
    used += length;
    for (int at = 0; at < 1 << old; at++) {
      long cell = cells[(old >>> SIZE_BITS) + at];
      if (cell != 0) {
        insert(row, cell);
      }
    }
    rows[number] = row;
  }

  private void insert(int row, long cell) {
    int first = row >>> SIZE_BITS;
    int mask = (1 << row) - 1;
    int at = home((int) (cell >>> Integer.SIZE) - 1, row);
    while (cells[first + (at & mask)] != 0) {
      at++;
    }
    cells[first + (at & mask)] = cell;
  }

  /** The top bits of a product, as many as the row needs. */
  private static int home(int question, int row) {
    return Integer.rotateLeft((question + (question >>> 6)) * 0x9E3779B1, row);
  }
}
