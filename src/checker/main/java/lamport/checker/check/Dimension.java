package lamport.checker.check;

import java.util.Locale;
import lamport.checker.load.Subject;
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
  TIME_OF_DAY,
  COUNTERS,
  PROCESSES,
  FAULTS;

  /** Returns why this dimension does not apply to the protocol, or null if it applies. */
  public @Nullable String exemptionOf(Subject subject) {
    Problem problem = subject.problem();
    String ifPassive = problem.takes(Bound.ROUNDS) ? null : "the class has no local action";
    return switch (this) {
      case ROUNDS, PROCESSES, FAULTS -> null;
      case COUNTERS -> problem.takes(Bound.EVENTS) ? null : ifPassive;
      case ENDLESS_DEMAND ->
          Liveness.in(subject.requirements()) == null ? "no process waits for anything" : ifPassive;
      case TIME_OF_DAY -> problem.readsTime ? null : "the class does not read the time of day";
      case EARLY_TIMEOUTS -> problem.takes(Bound.TIMEOUTS) ? null : "the class has no timer";
    };
  }

  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT).replace('_', '-');
  }
}
