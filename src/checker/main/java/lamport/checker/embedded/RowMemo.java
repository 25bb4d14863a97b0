package lamport.checker.embedded;

import java.util.Arrays;
import lamport.checker.search.IdSpaceFull;

/**
 * A map from a pair of non-negative ints, a <em>number</em> and a <em>question</em>, to an int
 * <em>answer</em>. Each number has its own small hash table, called a row, so that entries that are
 * used together are close together in memory.
 *
 * <p>Writers must hold a lock. Readers take no lock and use no memory barrier, because a barrier
 * would stop the processor from fetching several rows at once. Each cell is written only once, so a
 * racing reader sees either the answer or {@link #UNKNOWN}, and can then ask again under the lock.
 * If an answer is an index into other data, that data must be just as safe to read without a lock.
 */
final class RowMemo {
  static final int UNKNOWN = -1;

  /**
   * An entry of {@link #rows} holds the logarithm of the row's length in this many low bits, and
   * the index of its first cell above them.
   */
  private static final int SIZE_BITS = 5;

  private static final int FIRST_LENGTH = 4;

  private int[] rows = {};

  /**
   * Each cell has {@code question + 1} in its high half and {@code answer + 1} in its low half, or
   * is 0 if it is free. Cell 0 stays free, and serves as the row of all numbers without entries.
   */
  private long[] cells = new long[1];

  private int used = FIRST_LENGTH;

  /** Per row, how many questions it has. */
  private int[] counts = {};

  /** Returns the answer, or {@link #UNKNOWN}. */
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

  /**
   * Multiplicative hashing. Rotating by {@code row} moves the product's top bits down to where the
   * row's mask selects them, since Java uses only the low five bits of a shift distance.
   */
  private static int home(int question, int row) {
    return Integer.rotateLeft((question + (question >>> 6)) * 0x9E3779B1, row);
  }
}
