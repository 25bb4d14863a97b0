package lamport.check;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.function.BinaryOperator;
import lamport.replay.Counterexample;
import lamport.specs.Property;

/**
 * The result of a whole check.
 *
 * @param skipped how many scopes a limit or an interruption left unsearched
 */
public record CheckResult(String protocol, String engine, List<ScopeResult> scopes, int skipped) {
  public Verdict verdict() {
    List<Verdict> verdicts = new ArrayList<>(scopes.stream().map(ScopeResult::verdict).toList());
    if (skipped > 0) {
      verdicts.add(Verdict.UNKNOWN);
    }
    return Verdict.gravest(verdicts);
  }

  /** Each property's verdict over the whole check. */
  public Map<Property, Finding> findings() {
    Map<Property, Finding> gravest = new EnumMap<>(Property.class);
    BinaryOperator<Finding> graver = BinaryOperator.maxBy(Comparator.comparing(Finding::verdict));
    for (ScopeResult scope : scopes) {
      scope.findings().forEach((property, finding) -> gravest.merge(property, finding, graver));
    }
    if (skipped > 0) {
      Finding unfinished = Finding.of(Verdict.UNKNOWN, "it was not checked in every scope");
      gravest.replaceAll((property, own) -> own.verdict() == Verdict.HOLDS ? unfinished : own);
    }
    return gravest;
  }

  public List<Counterexample> counterexamples() {
    return scopes.stream().flatMap(scope -> scope.counterexamples().stream()).toList();
  }
}
