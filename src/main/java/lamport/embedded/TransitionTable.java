package lamport.embedded;

import java.util.Arrays;
import java.util.concurrent.atomic.AtomicIntegerArray;
import lamport.search.IdSpaceFull;

/**
 * Per local state its flags, and a short row of the known inputs with their transitions. The rows
 * lie side by side in one array, so that those in use stay in the processor's caches. Any thread
 * may read; writers hold a lock.
 */
final class TransitionTable {
  /** An input plus one, and the two halves of its transition. A row ends at a zero. */
  private static final int ENTRY = 3;

  /** A row's room is a power of two, and it moves when that is used up. */
  private static final int FIRST_ROOM = 4;

  private volatile int[] flags = new int[64];
  private volatile AtomicIntegerArray starts = new AtomicIntegerArray(64);
  private volatile AtomicIntegerArray cells = new AtomicIntegerArray(1024);
  private int size;

  /** The first cell stays zero: it is the row of every state with no known input. */
  private int used = 1;

  int flags(int local) {
    return flags[local];
  }

  long transition(int local, int input) {
    int at = starts.get(local);
    AtomicIntegerArray rows = cells;
    for (int found = rows.get(at); found != input + 1; found = rows.get(at)) {
      if (found == 0) {
        return Memo.UNKNOWN;
      }
      at += ENTRY;
    }
    return ((long) rows.getPlain(at + 1) << 32) | Integer.toUnsignedLong(rows.getPlain(at + 2));
  }

  /** Returns the new local state's number. */
  int add(int itsFlags) {
    if (size == flags.length) {
      starts = copy(starts, 2 * size);
      flags = Arrays.copyOf(flags, 2 * size);
    }
    flags[size] = itsFlags;
    return size++;
  }

  void remember(int local, int input, long transition) {
    int entries = 0;
    while (cells.getPlain(starts.getPlain(local) + entries * ENTRY) != 0) {
      entries++;
    }
    if (entries == 0 || (entries >= FIRST_ROOM && Integer.bitCount(entries) == 1)) {
      moveRow(local, entries, Math.max(FIRST_ROOM, 2 * entries));
    }
    int at = starts.getPlain(local) + entries * ENTRY;
    cells.setPlain(at + 1, (int) (transition >>> 32));
    cells.setPlain(at + 2, (int) transition);
    // The input goes last, so that whoever sees it sees the transition, and all that it names.
    cells.set(at, input + 1);
  }

  private void moveRow(int local, int entries, int room) {
    long end = used + (long) room * ENTRY + 1;
    if (end > Integer.MAX_VALUE / 2) {
      throw new IdSpaceFull("local steps");
    } else if (end > cells.length()) {
      cells = copy(cells, 2 * (int) end);
    }
    for (int i = 0; i < entries * ENTRY; i++) {
      cells.setPlain(used + i, cells.getPlain(starts.getPlain(local) + i));
    }
    starts.set(local, used);
    used = (int) end;
  }

  private static AtomicIntegerArray copy(AtomicIntegerArray old, int length) {
    AtomicIntegerArray longer = new AtomicIntegerArray(length);
    for (int i = 0; i < old.length(); i++) {
      longer.setPlain(i, old.getPlain(i));
    }
    return longer;
  }
}
