package lamport.checker.check;

import java.util.Collection;
import java.util.Comparator;
import java.util.Locale;

/** The answer for a property, a scope or a whole check, from the mildest to the gravest. */
public enum Verdict {
  NOT_APPLICABLE(0),
  /** A goal was not reached in one stage or run. A later stage may still reach it. */
  NOT_REACHED(0),
  HOLDS(0),
  /** Only some runs were tried, and none violated the property. This is weaker than "holds". */
  NO_VIOLATION(0),
  UNKNOWN(3),
  VIOLATED(1);

  public final int exitStatus;

  Verdict(int exitStatus) {
    this.exitStatus = exitStatus;
  }

  public static Verdict gravest(Collection<Verdict> verdicts) {
    return verdicts.stream().max(Comparator.naturalOrder()).orElse(UNKNOWN);
  }

  public boolean isPass() {
    return this == HOLDS || this == NO_VIOLATION;
  }

  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT).replace('_', '-');
  }
}
