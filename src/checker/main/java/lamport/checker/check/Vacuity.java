package lamport.checker.check;

import java.util.List;
import java.util.stream.IntStream;
import lamport.checker.check.StageResult.Coverage;
import lamport.checker.embedded.EmbeddedEngine;
import lamport.checker.engine.Exploration;
import lamport.checker.engine.Limits;
import lamport.checker.engine.Query;
import lamport.checker.load.Subject;
import lamport.semantics.History;
import lamport.semantics.Scope;
import lamport.semantics.StateInvariant;
import lamport.semantics.StatePredicate;
import org.checkerframework.checker.nullness.qual.Nullable;

/**
 * Whether a pass is vacuous, because the protocol does too little to test its properties. For
 * example, mutual exclusion holds trivially if no request is ever granted.
 *
 * @param cause why the pass is vacuous; null if it is not known to be
 * @param isUndecided whether the search that would decide this was cut short
 */
record Vacuity(@Nullable String cause, boolean isUndecided) {
  private static final Vacuity NONE = new Vacuity(null, false);

  static Vacuity of(Subject subject, List<StageResult> results, SideSearch searches) {
    List<StageResult> complete =
        results.stream().filter(one -> one.coverage() == Coverage.COMPLETE).toList();
    List<StageResult> granting = subject.problem().hasGrants() ? complete : List.of();
    boolean mustRequest = granting.stream().anyMatch(Vacuity::hasRequester);
    for (StageResult result : granting) {
      List<Integer> missing =
          result.silent().stream().filter(result.scope().requesters()::contain).toList();
      boolean needsGrant = mustRequest ? hasRequester(result) : isAboutGrants(subject, results);
      if (!missing.isEmpty()) {
        return new Vacuity(History.names(missing) + " can never request", false);
      } else if (needsGrant && !hasGrant(result)) {
        return new Vacuity("no request is ever granted", false);
      }
    }
    StateInvariant evidence =
        !granting.isEmpty() && granting.stream().noneMatch(Vacuity::hasGrant)
            ? new SomeMessage()
            : subject.problem().evidence();
    if (evidence == null || complete.isEmpty()) {
      return NONE;
    }
    Query query = new Query(subject, complete.get(0).scope(), List.of(evidence));
    // That scope has been searched in full, so this search needs no limit of its own.
    Exploration found =
        searches
            .run(Limits.NONE, control -> new EmbeddedEngine().explore(query, control))
            .orElse(null);
    if (found != null && found.violations().containsKey(evidence)) {
      return NONE;
    }
    return found != null && found.complete()
        ? new Vacuity(evidence.meaning, false)
        : new Vacuity(null, true);
  }

  private static boolean hasRequester(StageResult result) {
    Scope scope = result.scope();
    return IntStream.range(0, scope.processes()).anyMatch(scope.requesters()::contain);
  }

  private static boolean hasGrant(StageResult result) {
    return result.exploration().grants().granted() > 0;
  }

  /**
   * Returns whether the check expects a grant. It does not if only the user's own predicates are
   * checked, or under an exercise, which names its requesters explicitly.
   */
  private static boolean isAboutGrants(Subject subject, List<StageResult> results) {
    return subject.specification().exercise() == null
        && !results.get(0).findings().keySet().stream().allMatch(StatePredicate.class::isInstance);
  }
}
