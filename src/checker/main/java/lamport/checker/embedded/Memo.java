package lamport.checker.embedded;

import java.util.concurrent.atomic.AtomicLongArray;

/** A flat table of remembered answers. Any thread may read it; writers hold their own lock. */
final class Memo {
  /** Neither a key nor an answer. */
  static final long UNKNOWN = 0;

  /** Keys at even places, each with its answer behind it in the same cache line. */
  private volatile AtomicLongArray cells = new AtomicLongArray(128);

  private int size;

  long get(long key) {
    AtomicLongArray table = cells;
    int mask = table.length() - 2;
    for (int at = home(key) & mask; ; at = (at + 2) & mask) {
      long found = table.get(at);
      if (found == key) {
        return table.getPlain(at + 1);
      } else if (found == UNKNOWN) {
        return UNKNOWN;
      }
    }
  }

  void put(long key, long answer) {
    AtomicLongArray table = cells;
    // A small table stays sparse, since a collision costs a mispredicted branch.
    if (++size > table.length() / (table.length() < 8192 ? 16 : 4)) {
      AtomicLongArray larger = new AtomicLongArray(2 * table.length());
      for (int at = 0; at < table.length(); at += 2) {
        if (table.getPlain(at) != UNKNOWN) {
          insert(larger, table.getPlain(at), table.getPlain(at + 1));
        }
      }
      cells = larger;
    }
    insert(cells, key, answer);
  }

  private static void insert(AtomicLongArray table, long key, long answer) {
    int mask = table.length() - 2;
    int at = home(key) & mask;
    while (table.getPlain(at) != UNKNOWN) {
      at = (at + 2) & mask;
    }
    // The key goes last, so that whoever sees it sees the answer, and all that the answer names.
    table.setPlain(at + 1, answer);
    table.set(at, key);
  }

  private static int home(long key) {
    return (int) (((key ^ (key >>> 29)) * 0x9E3779B97F4A7C15L) >>> 33);
  }
}
