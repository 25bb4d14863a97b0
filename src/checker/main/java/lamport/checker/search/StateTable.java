package lamport.checker.search;

import java.util.Arrays;

/**
 * A hash index on a {@link KeyLog}, with linear probing over pages. A slot is 0, or has some bits
 * of a key's hash above its position plus one. So a new state touches one line of memory that is
 * not in the cache, and growth moves no key. Not thread-safe.
 */
final class StateTable {
  static final int ABSENT = -1;

  /** So many probes wait for memory together. */
  private static final int AT_ONCE = 128;

  /** Few probes go further. */
  private static final int REACH = 8;

  final KeyLog log;

  /** Keeps the compiler from dropping the reads that warm the cache. */
  int warmed;

  private final int stride;
  private final int keyMask;
  private final int[][] pages;
  private final int capacity;
  private final int positionMask;

  // Of the keys that are being worked on.
  private final int[] homes = new int[AT_ONCE];
  private final int[] tags = new int[AT_ONCE];

  /** It has at least so many slots, and what the log holds by now. */
  StateTable(KeyLog log, long slots, Pages source) {
    long needed = (slots + Pages.INTS - 1) >>> Pages.SHIFT;
    long end = log.positionOf(needed << Pages.SHIFT);
    if (end >= Integer.MAX_VALUE) {
      throw new IdSpaceFull("states");
    }
    this.log = log;
    stride = log.layout.stride;
    keyMask = ~log.layout.depthMask;
    pages = new int[(int) needed][];
    Arrays.setAll(pages, page -> source.takeCleared());
    capacity = pages.length << Pages.SHIFT;
    positionMask = -1 >>> Integer.numberOfLeadingZeros((int) end);
  }

  int capacity() {
    return capacity;
  }

  /** Enters all that the log holds. */
  StateTable filled() {
    for (int first = 0, position = 0; first < log.size; first += AT_ONCE) {
      int few = Math.min(AT_ONCE, log.size - first);
      for (int i = 0; i < few; i++, position = log.next(position)) {
        locate(i, log.pageAt(position), Pages.offsetOf(position));
        tags[i] |= position + 1;
      }
      warm(few);
      for (int i = 0; i < few; i++) {
        int slot = homes[i];
        while (get(slot) != 0) {
          slot = after(slot);
        }
        set(slot, tags[i]);
      }
    }
    return this;
  }

  /** A key's position in the log, or {@link #ABSENT}. */
  int find(int[] keys, int at) {
    locate(0, keys, at);
    return (get(probe(homes[0], tags[0], keys, at)) & positionMask) - 1;
  }

  /**
   * Stores the keys that are absent, and lowers the depth of those that it has at a greater one.
   * The others' lengths become 0.
   */
  void addNew(Batch.Pile pile, int depth, int[] atDepth) {
    for (int first = 0; first < pile.count; first += AT_ONCE) {
      int few = Math.min(AT_ONCE, pile.count - first);
      for (int i = 0; i < few; i++) {
        locate(i, pile.keys, (first + i) * stride);
      }
      warm(few);
      for (int i = 0; i < few; i++) {
        if (!add(i, pile.keys, (first + i) * stride, depth + pile.lengths[first + i], atDepth)) {
          pile.lengths[first + i] = 0;
        }
      }
    }
  }

  void giveBack(Pages source) {
    for (int[] page : pages) {
      source.giveBack(page);
    }
  }

  private boolean add(int located, int[] keys, int at, int depth, int[] atDepth) {
    int slot = probe(homes[located], tags[located], keys, at);
    int position = (get(slot) & positionMask) - 1;
    if (position == ABSENT) {
      set(slot, tags[located] | (log.append(keys, at, depth) + 1));
    } else if (depth < log.depthAt(position)) {
      atDepth[log.depthAt(position)]--;
      log.setDepth(position, depth);
    } else {
      return false;
    }
    atDepth[depth]++;
    return true;
  }

  /** The slot that has the key, or the free one where it belongs. */
  private int probe(int home, int tag, int[] keys, int at) {
    int[] page = pages[home >>> Pages.SHIFT];
    for (int slot = home; ; ) {
      int entry = page[Pages.offsetOf(slot)];
      if (entry == 0
          || ((entry & ~positionMask) == tag
              && log.holdsAt((entry & positionMask) - 1, keys, at))) {
        return slot;
      } else if (Pages.offsetOf(++slot) == 0) {
        slot = after(slot - 1);
        page = pages[slot >>> Pages.SHIFT];
      }
    }
  }

  private void locate(int index, int[] keys, int at) {
    long hash = Keys.hash(keys[at] & keyMask, keys, at, stride);
    homes[index] = (int) (((hash >>> Integer.SIZE) * capacity) >>> Integer.SIZE);
    tags[index] = (int) hash & ~positionMask;
  }

  /** Reads where probes will start, so that the processor waits for all the misses at once. */
  private void warm(int count) {
    int sum = 0;
    for (int i = 0; i < count; i++) {
      int[] page = pages[homes[i] >>> Pages.SHIFT];
      sum += page[Pages.offsetOf(homes[i])] + page[Pages.offsetOf(homes[i] + REACH)];
    }
    warmed = sum;
  }

  private int after(int slot) {
    return slot + 1 == capacity ? 0 : slot + 1;
  }

  private int get(int slot) {
    return pages[slot >>> Pages.SHIFT][Pages.offsetOf(slot)];
  }

  private void set(int slot, int entry) {
    pages[slot >>> Pages.SHIFT][Pages.offsetOf(slot)] = entry;
  }
}
