package lamport.checker.search;

import java.util.Arrays;

/**
 * An append-only list of packed states (keys), each with its depth. A key's position is its page's
 * number times {@link Pages#INTS}, plus its offset in that page. It is not thread-safe.
 */
final class KeyLog {
  final StateLayout layout;
  int size;

  private final Pages source;
  private final int stride;
  private final int perPage;
  private int[][] pages = {};
  private int pageCount;

  /** How many ints of the last page are used. */
  private int used = Pages.INTS;

  KeyLog(StateLayout layout, Pages source) {
    this.layout = layout;
    this.source = source;
    stride = layout.stride;
    perPage = Pages.INTS / stride;
  }

  /** Appends a key and returns its position. The key's lowest bits are replaced by the depth. */
  int append(int[] keys, int at, int depth) {
    if (used + stride > Pages.INTS) {
      addPage();
    }
    int[] page = pages[pageCount - 1];
    Keys.copy(keys, at, page, used, stride);
    page[used] = (keys[at] & ~layout.depthMask) | depth;
    size++;
    used += stride;
    return ((pageCount - 1) << Pages.SHIFT) + used - stride;
  }

  int[] pageAt(int position) {
    return pages[position >>> Pages.SHIFT];
  }

  boolean holdsAt(int position, int[] keys, int at) {
    int[] page = pageAt(position);
    int offset = Pages.offsetOf(position);
    return ((page[offset] ^ keys[at]) & ~layout.depthMask) == 0
        && Keys.haveEqualRests(page, offset, keys, at, stride);
  }

  int depthAt(int position) {
    return pageAt(position)[Pages.offsetOf(position)] & layout.depthMask;
  }

  void setDepth(int position, int depth) {
    pageAt(position)[Pages.offsetOf(position)] ^= depthAt(position) ^ depth;
  }

  void read(int position, int[] vector) {
    layout.unpack(pageAt(position), Pages.offsetOf(position), vector);
  }

  /** The position of the key with an index, counting from 0. */
  long positionOf(long number) {
    return ((number / perPage) << Pages.SHIFT) + number % perPage * stride;
  }

  int numberAt(int position) {
    return (position >>> Pages.SHIFT) * perPage + Pages.offsetOf(position) / stride;
  }

  int next(int position) {
    return Pages.offsetOf(position) + 2 * stride > Pages.INTS
        ? (position | (Pages.INTS - 1)) + 1
        : position + stride;
  }

  /** A copy of this log, with every key repacked in a wider layout. */
  KeyLog repacked(StateLayout later) {
    KeyLog copy = new KeyLog(later, source);
    int[] vector = new int[layout.masks.length];
    int[] key = new int[later.stride];
    for (int i = 0, position = 0; i < size; i++, position = next(position)) {
      read(position, vector);
      later.pack(vector, key, 0);
      copy.append(key, 0, depthAt(position));
    }
    return copy;
  }

  void giveBack() {
    Arrays.stream(pages, 0, pageCount).forEach(source::giveBack);
  }

  @SuppressWarnings("nullness:assignment") // The spare places are never read.
  private void addPage() {
    if (pageCount == pages.length) {
      pages = Arrays.copyOf(pages, 2 * pageCount + 1);
    }
    pages[pageCount] = source.take();
    pageCount++;
    used = 0;
  }
}
