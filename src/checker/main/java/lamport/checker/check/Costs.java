package lamport.checker.check;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import lamport.checker.check.StageResult.Coverage;
import lamport.checker.embedded.CostSearch;
import lamport.checker.engine.Cost;
import lamport.checker.engine.Limits;
import lamport.checker.load.Subject;
import lamport.semantics.Bound;
import lamport.semantics.Scope;

/** Chooses the scopes in which to measure the {@link Cost} of a protocol that has passed. */
final class Costs {
  /** These are small, so that measuring does not make a check much longer. */
  private static final Limits LIMITS = new Limits(200_000, 20_000, Double.POSITIVE_INFINITY, 2000);

  private static final int MOST_SIZES = 3;

  /** An estimate of the largest factor by which application messages increase a scope's states. */
  private static final int TIMES_AS_MANY = 15;

  private Costs() {}

  /**
   * Returns at most one cost for each of the smallest process counts that were searched in full.
   */
  static List<Cost> of(Subject subject, List<StageResult> results, SideSearch searches) {
    Map<Integer, Scope> bySize = new TreeMap<>();
    for (StageResult result : results) {
      if (result.coverage() == Coverage.COMPLETE
          && subject.problem().takes(Bound.ROUNDS)
          && subject.problem().hasPurpose()) {
        bySize.putIfAbsent(result.scope().processes(), result.scope());
      }
    }
    List<Cost> costs = new ArrayList<>();
    for (Scope searched : bySize.values().stream().limit(MOST_SIZES).toList()) {
      candidates(searched, results.size() == 1).stream()
          .filter(scope -> results.stream().anyMatch(result -> covers(result, scope)))
          .filter(scope -> results.stream().noneMatch(result -> isKnownToBeLarge(scope, result)))
          .flatMap(
              scope ->
                  searches
                      .<Cost>run(LIMITS, control -> CostSearch.of(subject, scope, control))
                      .stream())
          .findFirst()
          .ifPresent(costs::add);
    }
    return costs;
  }

  /**
   * Returns the scopes to try at this number of processes, the preferred one first. The caller uses
   * the first one whose measurement finishes within the limits.
   */
  private static List<Scope> candidates(Scope searched, boolean isTheOnlyOne) {
    Scope plain = searched;
    for (Bound none :
        List.of(Bound.APP_MESSAGES, Bound.PHONE_CALLS, Bound.CRASHES, Bound.RESTARTS)) {
      plain = plain.with(none, 0);
    }
    List<Scope> candidates = new ArrayList<>();
    if (isTheOnlyOne && plain.mostRequests() != Scope.UNBOUNDED) {
      candidates.add(plain);
    }
    Scope once = plain.with(Bound.REQUESTS, Scope.UNBOUNDED).with(Bound.ROUNDS, 1);
    int processes = searched.processes();
    if (processes <= 3) {
      candidates.addAll(processes == 2 ? List.of(once.with(Bound.ROUNDS, 2), once) : List.of(once));
    }
    if (processes == 3 || processes == 4) {
      candidates.add(once.with(Bound.REQUESTS, 2));
    }
    candidates.add(once.with(Bound.REQUESTS, 1));
    return candidates.stream().distinct().toList();
  }

  /**
   * Returns whether a stage has checked every run of the scope. Only such scopes are measured, so
   * that measuring cannot run into a violation that the check has not seen.
   */
  private static boolean covers(StageResult result, Scope scope) {
    Scope searched = result.scope();
    return result.coverage() == Coverage.COMPLETE
        && searched.processes() == scope.processes()
        && searched.get(Bound.ROUNDS) >= scope.get(Bound.ROUNDS)
        && searched.mostRequests() >= scope.mostRequests()
        && !searched.limits(Bound.MAX_CLOCK)
        && !searched.limits(Bound.MAX_STEPS);
  }

  private static boolean isKnownToBeLarge(Scope scope, StageResult result) {
    Scope own = result.scope();
    return own.processes() == scope.processes()
        && own.mostRequests() <= scope.mostRequests()
        && result.exploration().states()
            > LIMITS.states() * (own.get(Bound.APP_MESSAGES) == 0 ? 1 : TIMES_AS_MANY);
  }
}
