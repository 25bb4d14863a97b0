package lamport.checker.check;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;
import lamport.checker.engine.Exploration;
import lamport.checker.engine.Limits;
import lamport.checker.replay.Counterexample;
import lamport.semantics.Requirement;
import lamport.semantics.Scope;

/**
 * Finds the numbers of processes at which a goal is never reached, although it is at others. The
 * stages stop looking for a goal once one has reached it, so each other size gets a search of its
 * own.
 */
final class MissedGoals {
  private static final Limits LIMITS =
      new Limits(2_000_000, 200_000, Double.POSITIVE_INFINITY, 400);

  private MissedGoals() {}

  /**
   * Returns, for each such goal, the sizes whose scopes were searched in full and never reach it.
   */
  static Map<Requirement, List<Integer>> of(CheckResult result, SideSearch searches) {
    Map<Integer, Set<Scope>> bySize = new TreeMap<>();
    Stream.concat(
            result.plan().stages().stream()
                .filter(stage -> stage.kind() == Stage.StageKind.REQUIRED),
            result.stages().stream()
                .filter(one -> one.coverage() == StageResult.Coverage.COMPLETE)
                .map(StageResult::stage))
        .map(Stage::scope)
        .forEach(
            scope ->
                bySize
                    .computeIfAbsent(scope.processes(), size -> new LinkedHashSet<>())
                    .add(scope));
    Map<Requirement, List<Integer>> missed = new HashMap<>();
    for (Counterexample witness : result.runs()) {
      Requirement goal = witness.requirement();
      List<Integer> sizes = new ArrayList<>();
      bySize.forEach(
          (size, scopes) -> {
            if (witness.isWitness()
                && size != witness.trace().processes()
                && isMissed(goal, scopes, result, searches)) {
              sizes.add(size);
            }
          });
      if (!sizes.isEmpty()) {
        missed.put(goal, sizes);
      }
    }
    return missed;
  }

  private static boolean isMissed(
      Requirement goal, Set<Scope> scopes, CheckResult result, SideSearch searches) {
    boolean isAnyComplete = false;
    for (Scope scope : scopes) {
      if (result.stages().stream().anyMatch(stage -> hasMissed(stage, scope, goal))) {
        isAnyComplete = true;
        continue;
      }
      Exploration found = searches.forGoal(result.subject(), scope, goal, LIMITS);
      if (found != null && found.violations().containsKey(goal)) {
        return false;
      }
      isAnyComplete |= found != null && found.complete();
    }
    return isAnyComplete;
  }

  private static boolean hasMissed(StageResult stage, Scope scope, Requirement goal) {
    return stage.scope().equals(scope)
        && stage.coverage() == StageResult.Coverage.COMPLETE
        && Objects.equals(stage.findings().get(goal), Finding.NOT_REACHED);
  }
}
