package lamport.checker.engine;

import java.util.HashSet;
import java.util.Set;
import lamport.semantics.Requirement;

/** Why liveness cannot be said to hold, although no run was found that violates it. */
public sealed interface LivenessDoubt {
  /** The doubts of an exhaustive search. */
  enum OfSearch implements LivenessDoubt {
    /** A bound on clocks or steps cut a run short while a process waited. */
    FAIR_STEP_CUT,
    /** The search for fair cycles was stopped. */
    CYCLES_UNFINISHED
  }

  /**
   * Some sampled runs ended while something waited under these requirements, and no loop was found
   * in them.
   */
  record StalledRuns(long count, Set<Requirement> unmet) implements LivenessDoubt {}

  default boolean concerns(Requirement liveness) {
    return !(this instanceof StalledRuns stalled) || stalled.unmet.contains(liveness);
  }

  /** A doubt that concerns all that either of two does. */
  default LivenessDoubt and(LivenessDoubt other) {
    if (this instanceof StalledRuns some && other instanceof StalledRuns more) {
      Set<Requirement> unmet = new HashSet<>(some.unmet);
      unmet.addAll(more.unmet);
      return new StalledRuns(some.count + more.count, unmet);
    }
    return this instanceof OfSearch ? this : other;
  }
}
