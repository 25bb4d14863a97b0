package lamport.checker.embedded;

import lamport.checker.search.Successors;

/**
 * Tracks which ungranted requests happened before what, in order to check condition II. This is
 * kept outside the local states, so that it does not multiply the cached steps.
 *
 * <p>Each process has one slot with two bit masks, each with a bit for every process. The low mask
 * holds the ungranted requests in its causal past. The high mask holds those that were in the
 * causal past of its own request. A message carries its sender's low mask in the bits below its
 * content.
 */
final class CausalPasts {
  private final int firstChannel;
  private final int firstNote;
  private final ChannelTable[] channels;

  /** The width of a mask: the number of processes, or 0 if condition II is not checked. */
  private final int bits;

  CausalPasts(Slots slots, ChannelTable[] channels, int bits) {
    firstChannel = slots.firstChannel;
    firstNote = slots.firstNote;
    this.channels = channels;
    this.bits = bits;
  }

  int pack(int content, int past) {
    return (content << bits) | past;
  }

  int contentOf(int message) {
    return message >>> bits;
  }

  int of(Successors next, int p) {
    return bits == 0 ? 0 : lowMask(next.get(firstNote + p));
  }

  /** Adds to a process's causal past. The last argument is a packed message, or just a mask. */
  void learn(Successors next, int p, int news) {
    if (lowMask(news) != 0) {
      next.set(firstNote + p, next.get(firstNote + p) | lowMask(news));
    }
  }

  void request(Successors next, int p) {
    if (bits > 0) {
      int past = of(next, p);
      next.set(firstNote + p, (past << bits) | past | (1 << p));
    }
  }

  /** Whether a request that happened before this process's own is still ungranted. */
  boolean overtakes(int[] state, int p) {
    return bits > 0 && state[firstNote + p] >>> bits != 0;
  }

  /** Removes a granted request from all masks. Call it before the step's messages are sent. */
  void grant(int[] state, Successors next, int p) {
    if (bits == 0) {
      return;
    }
    int others = ~((1 << p) | (1 << (p + bits)));
    for (int other = 0; other < bits; other++) {
      int note = other == p ? of(next, p) : state[firstNote + other];
      next.set(firstNote + other, note & others);
    }
    for (int channel = 0; channel < channels.length; channel++) {
      int slot = firstChannel + channel;
      if (state[slot] != IntSequences.EMPTY) {
        next.set(slot, channels[channel].clear(state[slot], 1 << p));
      }
    }
  }

  private int lowMask(int value) {
    return value & ((1 << bits) - 1);
  }
}
