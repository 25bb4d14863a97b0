package lamport.checker.embedded;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import lamport.checker.heap.CanonicalForm;

/**
 * Numbers the distinct {@link lamport.semantics.State#notes notes} of one process, and knows those
 * of each local state. Threads read the latter without a lock, and ask again under the lock if they
 * miss a recent entry.
 */
final class NotesTable {
  static final int NONE = 0;

  private final Map<CanonicalForm, Integer> numbers = new HashMap<>();

  /** The notes in the order of their numbers, which start at 1. */
  private final List<Object> examples = new ArrayList<>();

  private int[] ofLocalStates = {};

  /** The notes must not change any more. */
  synchronized int numberOf(Object notes, CanonicalForm form) {
    Integer known = numbers.putIfAbsent(form, numbers.size() + 1);
    if (known != null) {
      return known;
    }
    examples.add(notes);
    return examples.size();
  }

  synchronized void assign(int local, int number) {
    if (number == NONE) {
      return;
    } else if (local >= ofLocalStates.length) {
      ofLocalStates = Arrays.copyOf(ofLocalStates, 2 * local + 1);
    }
    ofLocalStates[local] = number;
  }

  int numberIn(int local) {
    int[] all = ofLocalStates;
    return local < all.length && all[local] != NONE ? all[local] : numberUnderLock(local);
  }

  synchronized Object get(int number) {
    return examples.get(number - 1);
  }

  private synchronized int numberUnderLock(int local) {
    return ofLocalStates[local];
  }
}
