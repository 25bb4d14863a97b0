package lamport.checker.check;

import java.util.Locale;
import lamport.semantics.Bound;
import lamport.semantics.Liveness;
import lamport.semantics.Problem;
import org.checkerframework.checker.nullness.qual.Nullable;

/**
 * A way in which a run can grow. The {@link DefaultPlan} has stages for each, whatever the kind of
 * class, and a report says of each how far they got. Only an exemption leaves one out of both.
 */
public enum Dimension {
  ROUNDS,
  ENDLESS_DEMAND,
  EARLY_TIMEOUTS,
  COUNTERS,
  PROCESSES,
  FAULTS;

  /** Why no run of a problem can grow in this way; null if one can. */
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
