package lamport.prover.inference;

import java.util.ArrayList;
import java.util.BitSet;
import java.util.HashSet;
import java.util.LinkedHashMap;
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
  private final Vocabulary vocabulary;
  private final PairLiteral[] literals;
  private final boolean[] isOfMessage;

  /** Those without a message, and those with one. */
  private final List<List<long[]>> samples = List.of(new ArrayList<>(), new ArrayList<>());

  private final List<Set<BitSet>> seen = List.of(new HashSet<>(), new HashSet<>());

  SampleSet(Vocabulary vocabulary) {
    this.vocabulary = vocabulary;
    literals = vocabulary.literals.stream().toArray(PairLiteral[]::new);
    isOfMessage = new boolean[literals.length];
    for (int at = 0; at < literals.length; at++) {
      isOfMessage[at] = vocabulary.isOfMessage(literals[at]);
    }
  }

  SampleSet copy() {
    SampleSet copy = new SampleSet(vocabulary);
    for (int shape = 0; shape < 2; shape++) {
      copy.samples.get(shape).addAll(samples.get(shape));
      copy.seen.get(shape).addAll(seen.get(shape));
    }
    return copy;
  }

  /** Returns whether it is new. */
  boolean add(PairValues pair) {
    long[] truths = truthsOf(pair);
    int shape = pair.hasMessage() ? 1 : 0;
    return seen.get(shape).add(BitSet.valueOf(truths)) && samples.get(shape).add(truths);
  }

  int size() {
    return samples.get(0).size() + samples.get(1).size();
  }

  /** The shortest lemma that every sample allows and that one of these pairs breaks, or null. */
  @Nullable Lemma separate(List<PairValues> pairs, int mostLiterals) {
    Map<List<Object>, Optional<HittingSets>> problems = new LinkedHashMap<>();
    for (int size = 1; size <= mostLiterals + 1; size++) {
      for (PairValues pair : pairs) {
        // To speak of a message costs as much as a literal.
        int most = pair.hasMessage() ? size - 1 : size;
        if (most == 0 || most > mostLiterals) {
          continue;
        }
        long[] truths = truthsOf(pair);
        int[] chosen =
            problems
                .computeIfAbsent(
                    List.of(pair.hasMessage(), BitSet.valueOf(truths)),
                    key ->
                        HittingSets.ofDifferences(samples.get(pair.hasMessage() ? 1 : 0), truths))
                .map(problem -> problem.find(most))
                .orElse(null);
        if (chosen != null) {
          return new Lemma(
              pair.hasMessage(),
              IntStream.of(chosen).sorted().mapToObj(at -> literals[at]).toList());
        }
      }
    }
    return null;
  }

  private long[] truthsOf(PairValues pair) {
    long[] bits = new long[literals.length / Long.SIZE + 1];
    long[] terms = pair.terms();
    for (int at = 0; at < literals.length; at++) {
      if ((pair.hasMessage() || !isOfMessage[at]) && literals[at].holds(terms)) {
        bits[at / Long.SIZE] |= 1L << at;
      }
    }
    return bits;
  }
}
