package lamport.check;

import lamport.engine.Explorer;
import lamport.engine.Limits;
import lamport.semantics.Scope;

/**
 * One part of a check.
 *
 * @param scope for sampled runs, the widest that any of them has
 * @param purpose in place of the scope, what sampled runs are for; else empty
 */
public record Stage(Kind kind, Scope scope, String purpose, Explorer explorer, Limits limits) {
  /** What it means if not every run of the scope was tried. */
  public enum Kind {
    /** The properties are unknown. */
    REQUIRED,
    /** Nothing, if it was the stage's own limits that ended it. */
    BUDGETED,
    /** Nothing: only some runs were meant to be tried. */
    SAMPLED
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
