package lamport.checker.search;

import java.util.stream.IntStream;

/**
 * Describes how a vector is packed into a key of whole ints. Each slot gets about as many bits as
 * its values have needed so far. A layout is immutable.
 *
 * <p>The lowest bits of a key are not part of the state. In the store they hold the state's depth,
 * and in batches and queues they hold its sleep set.
 */
final class StateLayout {
  static final int FEWEST_DEPTH_BITS = 7;

  /** The ints per key. */
  final int stride;

  final int depthMask;

  /** For each slot, the largest value that fits. */
  final int[] masks;

  private final int depthBits;
  private final int[] bits;

  /** Per slot, the place of its lowest bit in the key. */
  private final int[] places;

  private StateLayout(int depthBits, int[] bits) {
    this.depthBits = depthBits;
    this.bits = bits;
    stride = (depthBits + IntStream.of(bits).sum() + 31) / 32;
    depthMask = (1 << depthBits) - 1;
    masks = new int[bits.length];
    places = new int[bits.length];
    for (int slot = 0, used = depthBits; slot < bits.length; used += bits[slot++]) {
      masks[slot] = (1 << bits[slot]) - 1;
      places[slot] = bits[slot] == 0 ? 0 : used;
    }
  }

  /** A layout in which every value fits, and no sleep set. */
  static StateLayout widest(int width) {
    return new StateLayout(0, IntStream.range(0, width).map(slot -> 31).toArray());
  }

  /**
   * A layout that fits the values seen, given for each slot as their bitwise OR, with some further
   * bits for each slot in use. Bits that are left over in the last int are shared out, so that the
   * layout has to change less often.
   */
  static StateLayout fitting(int[] seen, int depth, int headroom) {
    int depthBits = Math.max(FEWEST_DEPTH_BITS, bitLength(depth));
    int[] needed = IntStream.of(seen).map(StateLayout::bitLength).toArray();
    int[] bits =
        IntStream.of(needed).map(own -> own == 0 ? 0 : Math.min(31, own + headroom)).toArray();
    for (int spare = -(depthBits + IntStream.of(bits).sum()) & 31; spare > 0; spare--) {
      int best = 0;
      for (int slot = 1; slot < bits.length; slot++) {
        best = claim(needed[slot], bits[slot]) > claim(needed[best], bits[best]) ? slot : best;
      }
      bits[best] = Math.min(31, bits[best] + 1);
    }
    return new StateLayout(depthBits, bits);
  }

  boolean fits(int[] seen, int depth) {
    int overflow = depth & ~depthMask;
    for (int slot = 0; slot < seen.length; slot++) {
      overflow |= seen[slot] & ~masks[slot];
    }
    return overflow == 0;
  }

  /**
   * Reads one slot of a key. Like {@link #flip}, it needs one spare int after the key in the array.
   */
  int get(int[] keys, int at, int slot) {
    int word = at + (places[slot] >>> 5);
    long both = ((long) keys[word + 1] << 32) | Integer.toUnsignedLong(keys[word]);
    return (int) (both >>> (places[slot] & 31)) & masks[slot];
  }

  /** The number of groups for {@link LevelSort}, which uses up to 16 bits of the first slot. */
  int groups() {
    return 1 << Math.min(16, bits[0]);
  }

  /** The group of a key, given its first int. */
  int groupOf(int word) {
    return (word >>> depthBits) & (groups() - 1);
  }

  /** Flips the given bits of a slot. */
  void flip(int[] keys, int at, int slot, int flipped) {
    int word = at + (places[slot] >>> 5);
    long shifted = (long) flipped << (places[slot] & 31);
    keys[word] ^= (int) shifted;
    keys[word + 1] ^= (int) (shifted >>> 32);
  }

  /** Writes a vector's key, with zeros where the depth goes. */
  void pack(int[] vector, int[] keys, int at) {
    int word = at;
    long pending = 0;
    int count = depthBits;
    for (int slot = 0; slot < bits.length; slot++) {
      pending |= (long) vector[slot] << count;
      count += bits[slot];
      if (count >= 32) {
        keys[word++] = (int) pending;
        pending >>>= 32;
        count -= 32;
      }
    }
    if (count > 0) {
      keys[word] = (int) pending;
    }
  }

  void unpack(int[] keys, int at, int[] vector) {
    int word = at;
    long pending = Integer.toUnsignedLong(keys[word++]) >>> depthBits;
    int count = 32 - depthBits;
    for (int slot = 0; slot < bits.length; slot++) {
      int length = bits[slot];
      if (count < length) {
        pending |= Integer.toUnsignedLong(keys[word++]) << count;
        count += 32;
      }
      vector[slot] = (int) pending & ((1 << length) - 1);
      pending >>>= length;
      count -= length;
    }
  }

  /** How much a slot deserves a spare bit. Wide slots are the likeliest to grow further. */
  private static double claim(int needed, int given) {
    return given == 31 ? 0 : (double) needed * needed / (1 + given - needed);
  }

  private static int bitLength(int value) {
    return 32 - Integer.numberOfLeadingZeros(value);
  }
}
