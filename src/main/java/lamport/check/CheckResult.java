package lamport.check;

import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import lamport.engine.Engine;
import lamport.io.Text;
import lamport.load.Subject;
import lamport.replay.Counterexample;
import lamport.semantics.Requirement;

/**
 * The result of a whole check.
 *
 * @param scopes one for each of the plan's first stages
 */
public record CheckResult(Subject subject, Engine engine, Plan plan, List<ScopeResult> scopes) {

  public Verdict verdict() {
    return Verdict.gravest(findings().values().stream().map(PropertyResult::verdict).toList());
  }

  /** How many stages the check ended before. */
  public int skipped() {
    return plan.stages().size() - scopes.size();
  }

  /** Each requirement's verdict over the whole check. */
  public Map<Requirement, PropertyResult> findings() {
    Map<Requirement, PropertyResult> overall =
        new TreeMap<>(Comparator.comparingInt(subject.problem().reported()::indexOf));
    for (ScopeResult scope : scopes) {
      scope
          .findings()
          .forEach((requirement, own) -> overall.merge(requirement, own, CheckResult::join));
    }
    if (skipped() > 0) {
      PropertyResult open =
          plan.keepsGoing() || !scopes.get(scopes.size() - 1).endsTheCheck()
              ? PropertyResult.of(
                  Verdict.UNKNOWN, Text.count(skipped(), "stage") + " went unsearched")
              : PropertyResult.UNFINISHED;
      overall.replaceAll(
          (requirement, own) ->
              own.verdict().isPass()
                      || (open.isUnfinished() && own.verdict() == Verdict.UNKNOWN && threw())
                  ? open
                  : own);
    }
    return overall;
  }

  public List<Counterexample> counterexamples() {
    return scopes.stream().flatMap(scope -> scope.counterexamples().stream()).toList();
  }

  private boolean threw() {
    return scopes.get(scopes.size() - 1).findings().containsKey(Requirement.NO_EXCEPTION);
  }

  /** A property that holds in a complete scope, and that nothing else refutes, holds. */
  private static PropertyResult join(PropertyResult earlier, PropertyResult later) {
    if (earlier.verdict().isPass() && later.verdict().isPass()) {
      return earlier.verdict() == Verdict.HOLDS ? earlier : PropertyResult.of(later.verdict(), "");
    }
    return later.verdict().compareTo(earlier.verdict()) > 0 ? later : earlier;
  }
}
