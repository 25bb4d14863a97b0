package lamport.check;

import lamport.engine.Explorer;
import lamport.engine.Limits;
import lamport.semantics.Liveness;
import lamport.semantics.Requirement;
import lamport.semantics.Scope;

/**
 * One part of a check.
 *
 * @param scope for sampled runs, the widest that any of them has
 * @param purpose in place of the scope, what sampled runs are for; else empty
 */
public record Stage(Kind kind, Scope scope, String purpose, Explorer explorer, Limits limits) {
  static final String FAIR_TIMERS = "endless requests and timeouts";

  /** What it means if not every run of the scope was tried. */
  public enum Kind {
    /** The properties are unknown. */
    REQUIRED,
    /** Nothing, if it was the stage's own limits that ended it. */
    BUDGETED,
    /** Nothing: only some runs were meant to be tried. */
    SAMPLED
  }

  /** Where sampled timers fire past the user's bound, that is only to be fair to them. */
  public boolean judges(Requirement requirement) {
    if (kind != Kind.SAMPLED) {
      return requirement.fits(scope);
    }
    return !purpose.equals(FAIR_TIMERS) || requirement instanceof Liveness;
  }

  public Stage by(Explorer other) {
    return new Stage(kind, scope, purpose, other, limits);
  }

  public static Stage required(Scope scope, Explorer explorer, Limits limits) {
    return new Stage(Kind.REQUIRED, scope, "", explorer, limits);
  }

  public static Stage budgeted(Scope scope, Explorer explorer, Limits limits) {
    return new Stage(Kind.BUDGETED, scope, "", explorer, limits);
  }

  public static Stage sampled(Scope scope, String purpose, Explorer explorer) {
    return new Stage(Kind.SAMPLED, scope, purpose, explorer, Limits.NONE);
  }
}
