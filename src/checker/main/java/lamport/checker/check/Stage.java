package lamport.checker.check;

import lamport.checker.engine.Explorer;
import lamport.checker.engine.Limits;
import lamport.semantics.Bound;
import lamport.semantics.Problem;
import lamport.semantics.Requirement;
import lamport.semantics.Scope;
import lamport.semantics.StateInvariant;
import org.checkerframework.checker.nullness.qual.Nullable;

/**
 * One part of a check.
 *
 * @param scope for sampled runs, the widest that any of them has
 * @param dimension the one along which the default plan samples here; else null
 * @param purpose in place of the scope, what sampled runs are for; else empty
 */
public record Stage(
    StageKind kind,
    Scope scope,
    @Nullable Dimension dimension,
    String purpose,
    Explorer explorer,
    Limits limits) {
  /** What it means if not every run of the scope was tried. */
  public enum StageKind {
    /** The properties are unknown. */
    REQUIRED,
    /** Nothing, if it was the stage's own limits that ended it. */
    BUDGETED,
    /** Nothing: only some runs were meant to be tried. */
    SAMPLED
  }

  /**
   * In a long run a clock's channels keep only the latest stamps, which a predicate would misread.
   */
  public boolean judges(Requirement requirement, Problem problem) {
    if (kind != StageKind.SAMPLED) {
      return requirement.fits(scope);
    }
    return !(problem.offersMessages()
        && scope.get(Bound.EVENTS) > Problem.MOST_OFFERS
        && requirement instanceof StateInvariant invariant
        && invariant.readsChannels());
  }

  public Stage by(Explorer other) {
    return new Stage(kind, scope, dimension, purpose, other, limits);
  }

  public static Stage required(Scope scope, Explorer explorer, Limits limits) {
    return new Stage(StageKind.REQUIRED, scope, null, "", explorer, limits);
  }

  public static Stage budgeted(Scope scope, Explorer explorer, Limits limits) {
    return new Stage(StageKind.BUDGETED, scope, null, "", explorer, limits);
  }

  /** Runs in a scope that the user has named. */
  public static Stage sampled(Scope scope, Explorer explorer) {
    return new Stage(StageKind.SAMPLED, scope, null, "", explorer, Limits.NONE);
  }
}
