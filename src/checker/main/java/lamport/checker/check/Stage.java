package lamport.checker.check;

import java.util.List;
import lamport.checker.engine.Explorer;
import lamport.checker.engine.Limits;
import lamport.semantics.Bound;
import lamport.semantics.Problem;
import lamport.semantics.Requirement;
import lamport.semantics.Scope;
import org.checkerframework.checker.nullness.qual.Nullable;

/**
 * One part of a check: a scope, the explorer that searches or samples it, and the limits.
 *
 * @param scope for a sampled stage, the largest scope of any of its runs
 * @param dimension the dimension that a sampled stage of the default plan explores; otherwise null
 * @param purpose the title that reports print for such a stage in place of its scope; otherwise
 *     empty
 */
public record Stage(
    StageKind kind,
    Scope scope,
    @Nullable Dimension dimension,
    String purpose,
    Explorer explorer,
    Limits limits) {
  /** Says whether the stage has to try every run of its scope. */
  public enum StageKind {
    /** It has to. If the search is cut short, the properties are unknown. */
    REQUIRED,
    /** It searches until its budget of states or steps is used up, which is a normal end. */
    BUDGETED,
    /** It tries only a sample of the runs. */
    SAMPLED
  }

  /**
   * Returns whether this stage checks the requirement. In long sampled runs of a logical clock the
   * channels keep only the latest stamps, so predicates that read the channels are skipped there.
   */
  public boolean judges(Requirement requirement, Problem problem) {
    if (kind != StageKind.SAMPLED) {
      return requirement.fits(scope);
    }
    return !(problem.offersMessages()
        && scope.get(Bound.EVENTS) > Problem.MOST_OFFERS
        && requirement.readsChannels());
  }

  /**
   * Whether the plan's stage with unbounded rounds covers all that this one would. That is so if
   * even one round needs much of the budget, since the search then ends before the bound on rounds
   * counts for much.
   */
  boolean isRedundant(List<StageResult> done, List<Stage> plan) {
    Scope endless = scope.with(Bound.ROUNDS, Scope.UNBOUNDED);
    Scope oneRound = scope.with(Bound.ROUNDS, 1);
    return kind == StageKind.BUDGETED
        && !scope.equals(endless)
        && plan.stream().anyMatch(other -> other.kind == kind && other.scope.equals(endless))
        && done.stream()
            .filter(result -> result.scope().equals(oneRound))
            .anyMatch(result -> result.exploration().states() > limits.states() / 4);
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

  /** Returns a stage that samples runs in a scope that the user has chosen. */
  public static Stage sampled(Scope scope, Explorer explorer) {
    return new Stage(StageKind.SAMPLED, scope, null, "", explorer, Limits.NONE);
  }
}
