package lamport.checker.engine;

/** Why liveness cannot be said to hold, although no run was found that violates it. */
public sealed interface LivenessDoubt {
  /** The doubts of an exhaustive search. */
  enum OfSearch implements LivenessDoubt {
    /** A bound on clocks or steps cut a run short while a process waited. */
    FAIR_STEP_CUT,
    /** The search for fair cycles was stopped. */
    CYCLES_UNFINISHED
  }

  /** Some sampled runs ended while a process waited, and no loop was found in them. */
  record StalledRuns(long count) implements LivenessDoubt {}
}
