package lamport.course.request;

import com.fasterxml.jackson.annotation.JsonProperty;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import lamport.checker.check.Finding;
import lamport.checker.check.Verdict;
import lamport.course.marks.Scorecard;
import lamport.semantics.Requirement;

/**
 * The outcome of a check or a replay as plain data. Unlike a {@link CheckResult}, it can be sent
 * from a child JVM as JSON.
 *
 * @param printed what the command prints
 * @param properties the verdict on each property, by name
 * @param scorecard without marks if there is no exercise
 * @param thrown a description of the protocol's exception; empty if it threw none
 * @param warnings why a pass would say less than it seems to
 * @param reachedALimit whether a limit ended a search that was meant to finish
 * @param hasCounterexample whether a run shows a violation. A goal that is not reached has none.
 */
public record Answer(
    @JsonProperty(required = true) Verdict verdict,
    int exitStatus,
    String printed,
    Map<String, Verdict> properties,
    Scorecard scorecard,
    String thrown,
    List<String> warnings,
    boolean reachedALimit,
    boolean hasCounterexample) {

  /** Whether the property of that name, in any letter case, has the verdict. */
  public boolean has(String property, Verdict wanted) {
    return properties.entrySet().stream()
        .anyMatch(one -> one.getKey().equalsIgnoreCase(property) && one.getValue() == wanted);
  }

  static Map<String, Verdict> verdictsOf(Map<Requirement, Finding> findings) {
    Map<String, Verdict> verdicts = new LinkedHashMap<>();
    findings.forEach((property, finding) -> verdicts.put(property.name, finding.verdict()));
    return verdicts;
  }
}
