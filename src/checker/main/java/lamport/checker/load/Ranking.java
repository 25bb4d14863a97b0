package lamport.checker.load;

import java.util.Collection;
import java.util.List;
import java.util.function.Predicate;
import java.util.function.ToIntFunction;

/** Narrows down a choice, one criterion at a time. No step removes all that is left. */
final class Ranking {
  private Ranking() {}

  /** Returns those that share the lowest rank, in their order. */
  static <T> List<T> least(Collection<T> all, ToIntFunction<T> rank) {
    int least = all.stream().mapToInt(rank).min().orElse(0);
    return all.stream().filter(one -> rank.applyAsInt(one) == least).toList();
  }

  /** Returns those that pass the test, or all if none does. */
  static <T> List<T> prefer(List<T> all, Predicate<T> test) {
    return all.stream().anyMatch(test) ? all.stream().filter(test).toList() : all;
  }
}
