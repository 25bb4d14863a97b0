package lamport.checker.guard;

import java.util.AbstractMap;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import lamport.checker.heap.CanonicalForm;
import lamport.checker.heap.Canonicalizer;
import lamport.checker.heap.Hashing;
import lamport.semantics.Refusal;
import org.checkerframework.checker.nullness.qual.Nullable;

/**
 * Chooses the iteration order of collections whose real order varies between runs, such as {@code
 * Set.of}. A call that iterates over one is run once for each possible order, and all those runs
 * must have the same outcome.
 */
public final class IterationOrders {
  static final String VARIES =
      "whose hash order varies between runs: a Set.of or Map.of, or a hash table whose keys are"
          + " enums or lack hashCode. Use a LinkedHashSet, LinkedHashMap, TreeSet, EnumMap or List.";

  private static final int MOST_RUNS = 5040;

  /** A collection keeps its order for as long as its keys stay the same. */
  private record Seen(Object source, List<@Nullable Object> keys, List<Integer> order) {}

  private final Canonicalizer forms;
  private final List<Integer> choices = new ArrayList<>(0);
  private final List<Integer> options = new ArrayList<>(0);
  private final List<Seen> seen = new ArrayList<>(0);
  private int used;
  private int runs = 1;
  private @Nullable StackTraceElement firstPlace;

  public IterationOrders(Canonicalizer forms) {
    this.forms = forms;
  }

  /** Moves on to the next untried choice of orders, if there is one. */
  public boolean next() {
    seen.clear();

    for (int last = used - 1; last >= 0; last--) {
      if (choices.get(last) + 1 < options.get(last)) {
        choices.set(last, choices.get(last) + 1);
        choices.subList(last + 1, choices.size()).clear();
        options.subList(last + 1, options.size()).clear();
        used = 0;
        if (++runs > MOST_RUNS) {
          throw new Refusal(
              firstPlace, "there are too many orders to try of a collection " + VARIES);
        }
        return true;
      }
    }
    return false;
  }

  @SuppressWarnings("ReferenceEquality") // A canonicalizer is equal to itself alone.
  boolean isUnusedFor(Canonicalizer wanted) {
    return forms == wanted && firstPlace == null && seen.isEmpty() && choices.isEmpty();
  }

  /** The refusal for a call whose outcome differed between two orders. */
  public Refusal disagreement() {

    return new Refusal(firstPlace, "the outcome depends on the order of a collection " + VARIES);
  }

  @SuppressWarnings("unchecked") // The views hand out the collection's own elements.
  Object arrange(Object collection, Object source) {
    List<Integer> order = orderOf(source);
    if (collection instanceof Map<?, ?> map) {
      return new AbstractMap<@Nullable Object, @Nullable Object>() {
        @Override
        @SuppressWarnings("keyfor") // The entries are this view's as much as the map's.
        public Set<Entry<@Nullable Object, @Nullable Object>> entrySet() {
          return (Set<Entry<@Nullable Object, @Nullable Object>>) arrange(map.entrySet(), source);
        }
      };
    }
    Collection<?> real = (Collection<?>) collection;
    return real instanceof Set ? new Rearranged.AsSet(real, order) : new Rearranged(real, order);
  }

  /** The chosen order, as indices into the collection's real order. */
  @SuppressWarnings("ReferenceEquality") // A protocol's equals may be missing or wrong.
  private List<Integer> orderOf(Object source) {
    List<@Nullable Object> keys = Hashing.keysOf(source);
    for (Seen earlier : seen) {
      if (earlier.source == source
          && earlier.keys.size() == keys.size()
          && IntStream.range(0, keys.size()).allMatch(i -> earlier.keys.get(i) == keys.get(i))) {
        return earlier.order;
      }
    }
    if (firstPlace == null) {
      firstPlace = Call.place();
    }
    // Elements are sorted by content first, so that a choice means the same order in every run.
    List<CanonicalForm> contents =
        Hashing.entriesOf(source).stream().map(forms::ofProcess).toList();
    List<Integer> left =
        IntStream.range(0, keys.size())
            .boxed()
            .sorted(Comparator.comparing(contents::get))
            .collect(Collectors.toCollection(ArrayList::new));
    List<Integer> order = new ArrayList<>();
    while (!left.isEmpty()) {
      order.add(left.remove(choose(left.size())));
    }
    seen.add(new Seen(source, keys, order));
    return order;
  }

  private int choose(int among) {
    if (used == choices.size()) {
      choices.add(0);
      options.add(among);
    }
    return Math.min(choices.get(used++), among - 1);
  }
}
