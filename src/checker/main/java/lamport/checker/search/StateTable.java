package lamport.checker.search;

import java.util.Arrays;

/**
 * A hash index into a {@link KeyLog}, with linear probing. An entry is 0 if it is free. Otherwise
 * its low bits are the key's position plus one, and its high bits are part of the key's hash.
 * Adding a new state therefore usually costs a single cache miss, and resizing moves no keys. It is
 * not thread-safe.
 */
final class StateTable {
  static final int ABSENT = -1;

  /** How many lookups are prefetched together. */
  private static final int AT_ONCE = 128;

  /** How far ahead to prefetch. Few lookups probe more entries than this. */
  private static final int REACH = 4;

  final KeyLog log;

  /** Written only so that the JIT compiler cannot remove the reads in {@link #warm}. */
  int warmed;

  private final int stride;
  private final int keyMask;
  private final int[][] pages;
  private final int capacity;
  private final int positionMask;

  // The first entry to probe, and the hash bits, for each key that is being looked up.
  private final int[] homes = new int[AT_ONCE];
  private final int[] tags = new int[AT_ONCE];

  /**
   * Makes an empty index with at least the given number of slots. {@link #filled} adds the log's
   * keys.
   */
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

  /** Adds every key of the log to the index. */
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
   * Adds the keys that are new, and lowers the depth of those that were stored with a greater one.
   * For all other keys it sets the length in the pile to 0.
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

  /** Prefetches the entries at which lookups will start, so that their cache misses overlap. */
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
