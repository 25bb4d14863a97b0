package lamport.check;

import java.util.Collection;
import java.util.Comparator;

/** The answer for a property, a scope or a whole check, from the mildest to the gravest. */
public enum Verdict {
  NOT_APPLICABLE("not-applicable", 0),
  HOLDS("holds", 0),
  /** Some of the runs were tried and none broke it, which is less than "holds". */
  NO_VIOLATION("no-violation", 0),
  UNKNOWN("unknown", 3),
  VIOLATED("violated", 1);

  public final int exitStatus;
  private final String label;

  Verdict(String label, int exitStatus) {
    this.label = label;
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
    return label;
  }
}
