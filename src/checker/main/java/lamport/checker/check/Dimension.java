package lamport.checker.check;

import java.util.Locale;
import lamport.semantics.Bound;
import lamport.semantics.Liveness;
import lamport.semantics.Problem;
import org.checkerframework.checker.nullness.qual.Nullable;

/**
 * A direction in which runs can get larger. The {@link DefaultPlan} explores each dimension that
 * applies to the problem, and the report says how far it got in each.
 */
public enum Dimension {
  ROUNDS,
  ENDLESS_DEMAND,
  EARLY_TIMEOUTS,
  COUNTERS,
  PROCESSES,
  FAULTS;

  /** Returns why this dimension does not apply to the problem, or null if it applies. */
  public @Nullable String exemptionOf(Problem problem) {
    return switch (this) {
      case ROUNDS, COUNTERS, PROCESSES -> null;
      case ENDLESS_DEMAND ->
          Liveness.in(problem.requirements) == null ? "no process waits for anything" : null;
      case EARLY_TIMEOUTS -> problem.takes(Bound.TIMEOUTS) ? null : "the class has no timer";
      case FAULTS ->
          problem.offersMessages() && !problem.takes(Bound.PHONE_CALLS)
              ? "in every execution a message may be lost, overtaken or received twice"
              : null;
    };
  }

  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT).replace('_', '-');
  }
}
