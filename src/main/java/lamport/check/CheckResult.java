package lamport.check;

import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import lamport.io.Text;
import lamport.load.Subject;
import lamport.replay.Counterexample;
import lamport.specs.Property;

/**
 * The result of a whole check.
 *
 * @param scopes one for each of the plan's first stages
 */
public record CheckResult(Subject subject, String engine, Plan plan, List<ScopeResult> scopes) {
  public String protocol() {
    return subject.name();
  }

  public Verdict verdict() {
    return Verdict.gravest(findings().values().stream().map(PropertyResult::verdict).toList());
  }

  /** How many stages the check ended before. */
  public int skipped() {
    return plan.stages().size() - scopes.size();
  }

  /** Each property's verdict over the whole check. */
  public Map<Property, PropertyResult> findings() {
    Map<Property, PropertyResult> overall = new EnumMap<>(Property.class);
    for (ScopeResult scope : scopes) {
      scope.findings().forEach((property, own) -> overall.merge(property, own, CheckResult::join));
    }
    if (skipped() > 0) {
      PropertyResult open =
          plan.keepsGoing() || !scopes.get(scopes.size() - 1).endsTheCheck()
              ? PropertyResult.of(
                  Verdict.UNKNOWN, Text.count(skipped(), "stage") + " went unsearched")
              : PropertyResult.UNFINISHED;
      overall.replaceAll(
          (property, own) ->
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
    return scopes.get(scopes.size() - 1).findings().containsKey(Property.EXCEPTION);
  }

  /** A property that holds in a complete scope, and that nothing else refutes, holds. */
  private static PropertyResult join(PropertyResult earlier, PropertyResult later) {
    if (earlier.verdict().isPass() && later.verdict().isPass()) {
      return earlier.verdict() == Verdict.HOLDS ? earlier : PropertyResult.of(later.verdict(), "");
    }
    return later.verdict().compareTo(earlier.verdict()) > 0 ? later : earlier;
  }
}
