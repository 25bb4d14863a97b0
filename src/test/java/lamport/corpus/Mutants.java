package lamport.corpus;

import com.sun.source.util.TreePath;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.Deque;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.stream.Stream;

/** A fixed sample of the corpus's mutants. How the checker does on them plays no part. */
final class Mutants {
  private static final int OF_CLASSIC = 380;
  private static final int OF_GENERAL = 60;
  static final int COUNT = OF_CLASSIC + OF_GENERAL;
  private static final long SEED = 1978;

  private Mutants() {}

  static List<Mutant> sample() {
    return Stream.concat(
            sample(Specimen.classic(), OF_CLASSIC).stream(),
            sample(Specimen.general(), OF_GENERAL).stream())
        .toList();
  }

  /** The operators take turns, and each picks from the class that has been picked least. */
  private static List<Mutant> sample(List<Specimen> classes, int count) {
    Map<Operator, List<Mutant>> candidates = new EnumMap<>(Operator.class);
    for (Specimen specimen : classes) {
      for (Mutant mutant : allOf(specimen)) {
        candidates.computeIfAbsent(mutant.operator(), unused -> new ArrayList<>()).add(mutant);
      }
    }
    Map<String, Integer> picks = new HashMap<>();
    Comparator<Mutant> preference =
        Comparator.<Mutant>comparingInt(mutant -> picks.getOrDefault(mutant.original().name(), 0))
            .thenComparingLong(Mutants::lot);
    Set<String> texts = new HashSet<>();
    List<Mutant> sample = new ArrayList<>();
    Deque<List<Mutant>> turns = new ArrayDeque<>(candidates.values());
    while (sample.size() < count && !turns.isEmpty()) {
      List<Mutant> rest = turns.removeFirst();
      if (rest.isEmpty()) {
        continue;
      }
      Mutant mutant = Collections.min(rest, preference);
      rest.remove(mutant);
      if (texts.add(mutant.specimen().text()) && Javac.compiles(mutant.specimen())) {
        sample.add(mutant);
        picks.merge(mutant.original().name(), 1, Integer::sum);
        turns.addLast(rest);
      } else {
        turns.addFirst(rest);
      }
    }
    return sample;
  }

  /** It depends on the id alone, so an edit to one class changes few of the other picks. */
  private static long lot(Mutant mutant) {
    return new SplittableRandom(SEED + mutant.id().hashCode()).nextLong();
  }

  private static List<Mutant> allOf(Specimen specimen) {
    Syntax syntax = new Syntax(specimen);
    List<Mutant> mutants = new ArrayList<>();
    for (TreePath node : syntax.nodes()) {
      Site site = new Site(specimen, syntax, node);
      if (site.canMatter()) {
        mutants.addAll(Slips.at(site));
        mutants.addAll(SizeLimits.at(site));
      }
    }
    return withDistinctIds(mutants);
  }

  /** The same change can be made at several places of one line. */
  private static List<Mutant> withDistinctIds(List<Mutant> mutants) {
    Map<String, Integer> uses = new HashMap<>();
    List<Mutant> distinct = new ArrayList<>();
    for (Mutant mutant : mutants) {
      int use = uses.merge(mutant.id(), 1, Integer::sum);
      String id = use == 1 ? mutant.id() : mutant.id() + " #" + use;
      distinct.add(new Mutant(id, mutant.operator(), mutant.original(), mutant.splices()));
    }
    return distinct;
  }
}
