package lamport.report;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import lamport.check.CheckResult;
import lamport.check.PropertyResult;
import lamport.check.ScopeResult;
import lamport.check.Stage;
import lamport.check.Verdict;
import lamport.engine.Exploration;
import lamport.replay.Counterexample;
import lamport.search.Limit;
import lamport.specs.Bound;
import lamport.specs.Property;
import lamport.specs.Scope;

/** Results for programs. Keys may be added within a format; none is removed or changed. */
public final class JsonReport {
  private static final int FORMAT = 1;

  private JsonReport() {}

  public static String of(CheckResult result) {
    ObjectNode root = root(result.protocol(), result.engine(), result.verdict());
    ending(root, result);
    ArrayNode scopes = root.putArray("scopes");
    for (ScopeResult scope : result.scopes()) {
      ObjectNode node = scope(scopes.addObject(), scope.scope());
      Exploration search = scope.exploration();
      node.put("coverage", scope.coverage().toString())
          .put("required", scope.stage().kind() == Stage.Kind.REQUIRED)
          .put("engine", scope.stage().engine());
      if (!scope.stage().purpose().isEmpty()) {
        node.put("purpose", scope.stage().purpose());
      }
      if (search.isRandom) {
        node.put("runs", search.runs).put("totalSteps", search.steps).put("complete", false);
        node.put("mostGrants", search.mostGrants).put("largestStamp", search.largestStamp);
      } else {
        node.put("states", search.states)
            .put("depth", search.depth)
            .put("complete", search.complete);
      }
      Limit limit = search.limit;
      if (limit != null) {
        node.put("limit", limit.name().toLowerCase(Locale.ROOT).replace('_', '-'));
      }
      if (search.hasGrants && scope.stage().purpose().isEmpty()) {
        node.put("requestsMade", search.requests).put("requestsGranted", search.granted);
      }
      findings(node, scope.findings());
      if (!search.hints.isEmpty()) {
        search.hints.forEach(node.putArray("hints")::add);
      }
      if (!search.statistics.isEmpty()) {
        search.statistics.forEach(node.putArray("statistics")::add);
      }
    }
    return finish(root, TextReport.of(result));
  }

  private static void ending(ObjectNode root, CheckResult result) {
    Ending ending = Ending.of(result);
    Map<Property, PropertyResult> findings = result.findings();
    ObjectNode properties = root.putObject("properties");
    for (Ending.Row row : ending.rows()) {
      PropertyResult finding = Objects.requireNonNull(findings.get(row.property()));
      ObjectNode node = properties.putObject(row.property().toString());
      node.put("verdict", finding.verdict().toString()).put("meaning", row.meaning());
      if (finding.isUnfinished()) {
        node.put("unfinished", true);
      }
      if (!finding.reason().isEmpty()) {
        node.put("reason", finding.reason());
      }
    }
    ending.leftOut().forEach(root.putArray("leftOut")::add);
    ending.advice().forEach(root.putArray("advice")::add);
  }

  /** The keys that every result begins with. */
  public static ObjectNode root(String protocol, String engine, Verdict verdict) {
    return JsonNodeFactory.instance
        .objectNode()
        .put("format", FORMAT)
        .put("protocol", protocol)
        .put("engine", engine)
        .put("verdict", verdict.toString());
  }

  /** Adds the terminal's text, and writes all out. */
  public static String finish(ObjectNode root, String report) {
    return root.put("report", report).toPrettyString() + "\n";
  }

  /** Adds the scope's bounds; null is unbounded. */
  public static ObjectNode scope(ObjectNode node, Scope scope) {
    for (Bound bound : Bound.values()) {
      String[] words = bound.label.split("-", -1);
      String key =
          words.length == 1
              ? words[0]
              : words[0] + Character.toUpperCase(words[1].charAt(0)) + words[1].substring(1);
      if (scope.limits(bound)) {
        node.put(key, scope.get(bound));
      } else {
        node.putNull(key);
      }
    }
    return node.put("network", scope.reorders() ? "reorder" : "fifo");
  }

  public static void findings(ObjectNode scope, Map<Property, PropertyResult> findings) {
    ObjectNode properties = scope.putObject("properties");
    findings.forEach(
        (property, finding) -> {
          ObjectNode node = properties.putObject(property.toString());
          node.put("verdict", finding.verdict().toString());
          Counterexample found = finding.counterexample();
          if (found != null) {
            node.put("steps", found.breach().steps());
            node.put("processes", found.run().scope().processes());
            if (found.run().folded() > 0) {
              node.put("folded", found.run().folded());
            }
            if (found.run().loops()) {
              node.put("loopStart", found.run().loopStart());
            }
            ArrayNode run = node.putArray("run");
            found.run().steps().forEach(step -> run.add(step.toString()));
          }
          if (!finding.reason().isEmpty()) {
            node.put("reason", finding.reason());
          }
        });
  }
}
