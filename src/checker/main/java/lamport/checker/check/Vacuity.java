package lamport.checker.check;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import lamport.checker.check.StageResult.Coverage;
import lamport.checker.engine.Exploration;
import lamport.checker.engine.Limits;
import lamport.checker.load.Subject;
import lamport.semantics.Eventuality;
import lamport.semantics.History;
import lamport.semantics.Requirement;
import lamport.semantics.Scope;
import lamport.semantics.SomeMessage;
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
    if (!subject.problem().hasPurpose()
        && subject.specification().requirements().isEmpty()
        && subject.specification().exercise() == null) {
      return new Vacuity("it states no property of its own", false);
    }
    Vacuity vacuity = NONE;
    for (Map.Entry<Requirement, String> needed : evidence(subject, results, granting).entrySet()) {
      vacuity =
          vacuity.equals(NONE) && !complete.isEmpty()
              ? lookFor(needed.getKey(), needed.getValue(), subject, complete, searches)
              : vacuity;
    }
    return vacuity;
  }

  /** The goals that some state must reach, each with what is wrong if none does. */
  private static Map<Requirement, String> evidence(
      Subject subject, List<StageResult> results, List<StageResult> granting) {
    Map<Requirement, String> goals = new LinkedHashMap<>();
    StateInvariant own =
        !granting.isEmpty() && granting.stream().noneMatch(Vacuity::hasGrant)
            ? new SomeMessage()
            : subject.problem().evidence();
    if (own != null) {
      goals.put(own, own.meaning);
    }
    Map<Requirement, Finding> first = results.get(0).findings();
    boolean isViolated = results.stream().anyMatch(one -> !one.counterexamples().isEmpty());
    for (Requirement checked : first.keySet()) {
      if (!isViolated && checked instanceof Eventuality promise && promise.trigger != null) {
        goals.put(
            promise.trigger,
            promise.trigger + ", after which " + promise + " is due, is never true");
      }
    }
    return goals;
  }

  private static Vacuity lookFor(
      Requirement goal,
      String ifMissed,
      Subject subject,
      List<StageResult> complete,
      SideSearch searches) {
    for (StageResult stage : complete) {
      // That scope has been searched in full, so this search needs no limit of its own.
      Exploration found = searches.forGoal(subject, stage.scope(), goal, Limits.NONE);
      if (found != null && found.violations().containsKey(goal)) {
        return NONE;
      } else if (found == null || !found.complete()) {
        return new Vacuity(null, true);
      }
    }
    return new Vacuity(ifMissed, false);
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
        && !results.get(0).findings().keySet().stream()
            .allMatch(one -> one instanceof StatePredicate || one instanceof Eventuality);
  }
}
