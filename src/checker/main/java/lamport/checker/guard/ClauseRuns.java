package lamport.checker.guard;

import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;

/** Which of a protocol's JML clauses have been checked so far, by their numbers. */
public final class ClauseRuns {
  private final Set<Integer> ran = ConcurrentHashMap.newKeySet();

  ClauseRuns() {}

  void add(int clause) {
    if (!ran.contains(clause)) { // Testing first avoids taking a lock in every step.
      ran.add(clause);
    }
  }

  public boolean contains(int clause) {
    return ran.contains(clause);
  }
}
