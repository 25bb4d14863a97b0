package lamport.search;

import java.util.Arrays;

/**
 * A hash table of whole packed states, with linear probing over pages. A position is the number of
 * a page times {@link Pages#INTS}, plus the offset in that page. Not thread-safe.
 */
final class StateTable {
  static final int ABSENT = -1;

  /** So many probes wait for memory together. */
  private static final int AT_ONCE = 128;

  private static final int PAGE_SHIFT = Integer.numberOfTrailingZeros(Pages.INTS);

  /** The ints in a cache line. */
  private static final int LINE = 16;

  final StateLayout layout;

  /** Keeps the compiler from dropping the reads that warm the cache. */
  int warmed;

  private final int stride;
  private final int perPage;
  private final int[][] pages;

  StateTable(StateLayout layout, long entries, Pages source) {
    this.layout = layout;
    stride = layout.stride;
    perPage = Pages.INTS / stride;
    long needed = (entries + perPage - 1) / perPage;
    if (needed > Integer.MAX_VALUE >> PAGE_SHIFT) {
      throw new IdSpaceFull("states");
    }
    int[][] taken = new int[(int) needed][];
    Arrays.setAll(taken, page -> source.take());
    pages = taken;
  }

  int capacity() {
    return pages.length * perPage;
  }

  /** Where the search for a key starts. It rises with the hash, so growth moves keys in order. */
  int home(int[] keys, int at) {
    long scaled = Keys.hash(keys[at] & ~layout.depthMask, keys, at, stride) * pages.length;
    int entry = (int) (((scaled & 0xFFFFFFFFL) * perPage) >>> 32);
    return ((int) (scaled >>> 32) << PAGE_SHIFT) + entry * stride;
  }

  /** The first word at a position: 0 if it is free. */
  int peek(int position) {
    return pages[position >>> PAGE_SHIFT][position & (Pages.INTS - 1)];
  }

  /** The position that holds the key, or the free one where it belongs. */
  int probe(int home, int[] keys, int at) {
    int pageNumber = home >>> PAGE_SHIFT;
    int[] page = pages[pageNumber];
    int offset = home & (Pages.INTS - 1);
    int keyMask = ~layout.depthMask;
    int first = keys[at] & keyMask;
    while (page[offset] != 0
        && !((page[offset] & keyMask) == first
            && Keys.haveEqualRests(page, offset, keys, at, stride))) {
      offset += stride;
      if (offset + stride > Pages.INTS) {
        pageNumber = pageNumber + 1 == pages.length ? 0 : pageNumber + 1;
        page = pages[pageNumber];
        offset = 0;
      }
    }
    return (pageNumber << PAGE_SHIFT) + offset;
  }

  /**
   * Stores the keys that are absent, and lowers the depth of those that it has at a greater one.
   * The others' lengths become 0. Returns how many were absent.
   */
  int addNew(Batch.Pile pile, int depth, int[] atDepth) {
    int[] keys = pile.keys;
    int[] homes = new int[Math.min(AT_ONCE, pile.count)];
    int added = 0;
    for (int first = 0; first < pile.count; first += AT_ONCE) {
      int few = Math.min(AT_ONCE, pile.count - first);
      for (int i = 0; i < few; i++) {
        homes[i] = home(keys, (first + i) * stride);
      }
      warm(homes, few);
      for (int i = 0, at = first * stride; i < few; i++, at += stride) {
        int position = probe(homes[i], keys, at);
        int[] page = pages[position >>> PAGE_SHIFT];
        int offset = position & (Pages.INTS - 1);
        int known = (page[offset] & layout.depthMask) - 1;
        int found = depth + pile.lengths[first + i];
        if (known == ABSENT) {
          Keys.copy(keys, at, page, offset, stride);
          added++;
        } else if (found < known) {
          atDepth[known]--;
        } else {
          pile.lengths[first + i] = 0;
          continue;
        }
        page[offset] = (keys[at] & ~layout.depthMask) | (found + 1);
        atDepth[found]++;
      }
    }
    return added;
  }

  /** Copies every entry to a larger table, or to one with a later layout. */
  void moveTo(StateTable target) {
    int[] vector = new int[layout.masks.length];
    int[] sources = new int[AT_ONCE];
    int[] homes = new int[AT_ONCE];
    int[] repacked = new int[AT_ONCE * target.stride];
    boolean repacks = target.layout != layout;
    for (int[] page : pages) {
      for (int first = 0; first < perPage; first += AT_ONCE) {
        int count = findUsed(page, first, Math.min(first + AT_ONCE, perPage), sources);
        for (int i = 0; repacks && i < count; i++) {
          layout.repack(page, sources[i], vector, target.layout, repacked, i * target.stride);
          sources[i] = i * target.stride;
        }
        target.placeAll(repacks ? repacked : page, sources, count, homes);
      }
    }
  }

  private int findUsed(int[] page, int firstEntry, int endEntry, int[] offsets) {
    int count = 0;
    for (int offset = firstEntry * stride; offset < endEntry * stride; offset += stride) {
      // No branch, which would be mispredicted at every other entry.
      offsets[count] = offset;
      count += (page[offset] | -page[offset]) >>> 31;
    }
    return count;
  }

  /** Stores entries that are known to be absent. */
  private void placeAll(int[] keys, int[] sources, int count, int[] homes) {
    for (int i = 0; i < count; i++) {
      homes[i] = home(keys, sources[i]);
    }
    warm(homes, count);
    for (int i = 0; i < count; i++) {
      int position = probe(homes[i], keys, sources[i]);
      Keys.copy(
          keys, sources[i], pages[position >>> PAGE_SHIFT], position & (Pages.INTS - 1), stride);
    }
  }

  /** Reads where probes will start, so that the processor waits for all the misses at once. */
  private void warm(int[] homes, int count) {
    int sum = 0;
    for (int i = 0; i < count; i++) {
      int[] page = pages[homes[i] >>> PAGE_SHIFT];
      sum += page[homes[i] & (Pages.INTS - 1)] + page[(homes[i] + LINE) & (Pages.INTS - 1)];
    }
    warmed = sum;
  }

  void giveBack(Pages source) {
    for (int[] page : pages) {
      source.giveBack(page);
    }
  }

  /** Numbers the entries from 0 to the capacity. */
  int entryAt(int position) {
    return (position >>> PAGE_SHIFT) * perPage + (position & (Pages.INTS - 1)) / stride;
  }

  /** The depth of an entry, or {@link #ABSENT} if it is free. */
  int depth(int entry) {
    return (pages[entry / perPage][entry % perPage * stride] & layout.depthMask) - 1;
  }

  void read(int entry, int[] vector) {
    layout.unpack(pages[entry / perPage], entry % perPage * stride, vector);
  }
}
