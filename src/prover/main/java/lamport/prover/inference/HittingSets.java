package lamport.prover.inference;

import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import org.checkerframework.checker.nullness.qual.Nullable;

/** Finds a few bits such that each of many bit sets has one of them. */
final class HittingSets {
  /** The smaller sets come first, since they leave fewer choices. */
  private final long[][] sets;

  /** The bits that may not be chosen. */
  private final long[] excluded;

  private HittingSets(long[][] sets, long[] excluded) {
    this.sets = sets;
    this.excluded = excluded;
  }

  /** The sets are what each sample has and the other lacks. There is no answer if one is empty. */
  static Optional<HittingSets> ofDifferences(List<long[]> samples, long[] other) {
    int[] sizes = new int[samples.size()];
    int[] starts = new int[other.length * Long.SIZE + 2];
    for (int at = 0; at < sizes.length; at++) {
      long[] sample = samples.get(at);
      for (int word = 0; word < other.length; word++) {
        sizes[at] += Long.bitCount(sample[word] & ~other[word]);
      }
      if (sizes[at] == 0) {
        return Optional.empty();
      }
      starts[sizes[at] + 1]++;
    }
    // This is a counting sort by size.
    Arrays.parallelPrefix(starts, Integer::sum);
    long[][] sets = new long[sizes.length][];
    for (int at = 0; at < sizes.length; at++) {
      sets[starts[sizes[at]]++] = samples.get(at);
    }
    return Optional.of(new HittingSets(sets, other));
  }

  /** At most so many bits, or null. Lower bits are tried first. */
  int @Nullable [] find(int most) {
    return extend(new int[0], 0, excluded.clone(), most);
  }

  private int @Nullable [] extend(int[] chosen, int from, long[] tried, int most) {
    int missed = nextMissed(chosen, from);
    if (missed == sets.length) {
      return chosen;
    }
    long[] choices = new long[tried.length];
    Arrays.setAll(choices, word -> sets[missed][word] & ~tried[word]);
    if (chosen.length + 1 == most) {
      // The last bit must be in all the sets that are still missed.
      for (int at = missed; at < sets.length; at = nextMissed(chosen, at + 1)) {
        long left = 0;
        for (int word = 0; word < choices.length; word++) {
          choices[word] &= sets[at][word];
          left |= choices[word];
        }
        if (left == 0) {
          return null;
        }
      }
    }
    long[] triedHere = tried.clone();
    BitSet bits = BitSet.valueOf(choices);
    for (int bit = bits.nextSetBit(0); bit >= 0; bit = bits.nextSetBit(bit + 1)) {
      int[] more = Arrays.copyOf(chosen, chosen.length + 1);
      more[chosen.length] = bit;
      int[] found = more.length == most ? more : extend(more, missed + 1, triedHere, most);
      if (found != null) {
        return found;
      }
      triedHere[bit / Long.SIZE] |= 1L << bit;
    }
    return null;
  }

  private int nextMissed(int[] chosen, int from) {
    next:
    for (int at = from; at < sets.length; at++) {
      for (int bit : chosen) {
        if ((sets[at][bit / Long.SIZE] >> bit & 1) != 0) {
          continue next;
        }
      }
      return at;
    }
    return sets.length;
  }
}
