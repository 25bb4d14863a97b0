package lamport.prover.inference;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.IntStream;
import lamport.prover.protocol.Lemma;
import lamport.prover.protocol.PairLiteral;
import org.checkerframework.checker.nullness.qual.Nullable;

/**
 * Pairs of processes that every lemma must allow, each as the set of the literals that it makes
 * true.
 */
final class SampleSet {
  /** Lemmas are about no message, one or two. Each list here has an entry for each of those. */
  private static final int SHAPES = 3;

  private final Vocabulary vocabulary;
  private final PairLiteral[] literals;
  private final List<int[]> fitting = new ArrayList<>();
  private final List<List<long[]>> samples = new ArrayList<>();
  private final List<Set<BitSet>> seen = new ArrayList<>();

  SampleSet(Vocabulary vocabulary) {
    this.vocabulary = vocabulary;
    List<PairLiteral> all = vocabulary.literals;
    literals = all.stream().toArray(PairLiteral[]::new);
    for (int messages = 0; messages < SHAPES; messages++) {
      int count = messages;
      fitting.add(
          IntStream.range(0, all.size())
              .filter(at -> vocabulary.fits(all.get(at), count))
              .toArray());
      samples.add(new ArrayList<>());
      seen.add(new HashSet<>());
    }
  }

  /** A set that starts with the same samples. */
  SampleSet copy() {
    SampleSet copy = new SampleSet(vocabulary);
    for (int messages = 0; messages < SHAPES; messages++) {
      copy.samples.get(messages).addAll(samples.get(messages));
      copy.seen.get(messages).addAll(seen.get(messages));
    }
    return copy;
  }

  /** Returns whether it is new. */
  boolean add(PairValues pair) {
    long[] truths = truthsOf(pair);
    return seen.get(pair.messages()).add(BitSet.valueOf(truths))
        && samples.get(pair.messages()).add(truths);
  }

  /** The shortest lemma that every sample allows and that one of these pairs breaks, or null. */
  @Nullable Lemma separate(List<PairValues> pairs, int mostLiterals) {
    Map<List<Object>, Optional<HittingSets>> problems = new HashMap<>();
    for (int size = 1; size <= mostLiterals + 1; size++) {
      for (PairValues pair : pairs) {
        // To speak of messages costs as much as a literal.
        int most = pair.messages() > 0 ? size - 1 : size;
        if (most == 0 || most > mostLiterals) {
          continue;
        }
        long[] truths = truthsOf(pair);
        Optional<HittingSets> problem =
            problems.computeIfAbsent(
                List.of(pair.messages(), BitSet.valueOf(truths)),
                key -> HittingSets.ofDifferences(samples.get(pair.messages()), truths));
        int[] chosen = problem.isPresent() ? problem.get().find(most) : null;
        if (chosen != null) {
          return new Lemma(
              pair.messages(), IntStream.of(chosen).sorted().mapToObj(at -> literals[at]).toList());
        }
      }
    }
    return null;
  }

  /** How many samples make a lemma false. */
  long breaking(Lemma lemma) {
    BitSet bits = new BitSet();
    lemma.literals().forEach(literal -> bits.set(vocabulary.literals.indexOf(literal)));
    return seen.get(lemma.messages()).stream().filter(truths -> !truths.intersects(bits)).count();
  }

  private long[] truthsOf(PairValues pair) {
    long[] bits = new long[literals.length / Long.SIZE + 1];
    long[] terms = pair.terms();
    for (int at : fitting.get(pair.messages())) {
      if (literals[at].holds(terms)) {
        bits[at / Long.SIZE] |= 1L << at;
      }
    }
    return bits;
  }
}
