package lamport.views.report;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import lamport.checker.check.CheckResult;
import lamport.checker.check.Finding;
import lamport.checker.check.Reason;
import lamport.checker.check.ReplayResult;
import lamport.checker.check.Stage.StageKind;
import lamport.checker.check.StageResult;
import lamport.checker.check.StageResult.Coverage;
import lamport.checker.check.Verdict;
import lamport.checker.engine.Cost;
import lamport.checker.engine.Exploration;
import lamport.checker.guard.SourceLine;
import lamport.checker.replay.Counterexample;
import lamport.checker.replay.Run;
import lamport.checker.replay.Trace;
import lamport.checker.replay.TracedMessage;
import lamport.checker.replay.TracedStep;
import lamport.semantics.Bound;
import lamport.semantics.Requirement;
import lamport.semantics.Scope;
import lamport.semantics.Step;
import org.checkerframework.checker.nullness.qual.Nullable;

/**
 * Writes a result as JSON for other programs. Within one format number, keys may be added but never
 * removed or changed.
 */
public final class JsonReport {
  private static final int FORMAT = 1;

  private JsonReport() {}

  /**
   * Converts a check's result. The caller adds the text report under {@code report}, and any grade.
   */
  public static ObjectNode of(CheckResult result) {
    ObjectNode json =
        start(result.verdict())
            .put("protocol", result.subject().name())
            .put("engine", result.engine().toString());
    ObjectNode properties = json.putObject("properties");
    result
        .findings()
        .forEach(
            (property, finding) -> {
              ObjectNode node = put(properties, property, finding);
              putIf(!property.meaning.isEmpty(), node, "meaning", property.meaning);
            });
    LeftOut leftOut = new LeftOut(result);
    json.putPOJO("leftOut", leftOut.phrases()).putPOJO("notApplicable", leftOut.exemptions());
    putUnlessEmpty(json, "unchecked", result.subject().specification().unchecked());
    putUnlessEmpty(json, "neverRan", result.clausesThatNeverRan());
    json.putPOJO("advice", new Conclusion(result).advice());
    putIf(result.subject().problem().readsTime, json, "timeOfDay", TimeWording.of(result));
    putIf(result.vacuity() != null, json, "vacuity", result.vacuity());
    for (Cost cost : result.costs()) {
      ObjectNode node = put(json.withArrayProperty("costs").addObject(), cost.scope());
      put(node, "leastMessages", cost.least());
      put(node, "mostMessages", cost.least() == null ? null : cost.most());
      put(node, "mostOvertaken", result.subject().problem().hasGrants() ? cost.overtaken() : null);
    }
    if (result.unreachedLines() != null) {
      ArrayNode unreached = json.putArray("unreached");
      SourceLines.unreached(result)
          .forEach((line, code) -> put(unreached.addObject(), line).put("text", code));
    }
    ArrayNode scopes = json.putArray("scopes");
    result.stages().forEach(stage -> put(scopes.addObject(), stage));
    return json;
  }

  public static ObjectNode of(ReplayResult replay) {
    ObjectNode json =
        start(replay.verdict()).put("protocol", replay.subject().name()).put("engine", "replay");
    int played = replay.trace().steps().size();
    ObjectNode scope = put(json.putArray("scopes").addObject(), replay.saved().run().scope());
    scope.put("played", played).put("complete", replay.misfit() == null);
    putSourceLines(scope, replay.trace());
    putWithRuns(scope, replay.findings());
    if (replay.misfit() != null) {
      ObjectNode misfit = json.putObject("misfit");
      put(misfit, "reason", replay.misfit());
      putIf(replay.stuckAt() != null, misfit, "step", played + 1);
      putIf(replay.stuckAt() != null, misfit, "possible", replay.possible());
    }
    return json;
  }

  /** Returns an object with the keys that every result has, including that of a proof. */
  public static ObjectNode start(Verdict verdict) {
    return JsonNodeFactory.instance
        .objectNode()
        .put("format", FORMAT)
        .put("verdict", verdict.toString());
  }

  private static void put(ObjectNode json, StageResult stage) {
    Exploration found = stage.exploration();
    String purpose = stage.stage().purpose();
    put(json, stage.scope())
        .put("coverage", stage.coverage().toString())
        .put("required", stage.stage().kind() == StageKind.REQUIRED)
        .put("engine", found.engine().toString());
    putIf(!purpose.isEmpty(), json, "purpose", purpose);
    if (found.effort() instanceof Exploration.Sampled sample) {
      json.put("runs", sample.runs()).put("totalSteps", sample.steps());
      json.put("mostGrants", sample.mostGrants()).put("largestStamp", sample.largestStamp());
    } else if (found.effort() instanceof Exploration.Searched search) {
      json.put("states", search.states()).put("depth", search.depth());
      putIf(search.isReduced(), json, "reduced", true);
    }
    json.put("complete", stage.coverage() == Coverage.COMPLETE);
    putIf(found.limit() != null, json, "limit", found.limit());
    if (stage.hasGrants() && purpose.isEmpty()) {
      json.put("requestsMade", found.grants().requested())
          .put("requestsGranted", found.grants().granted());
    }
    putWithRuns(json, stage.findings());
    putUnlessEmpty(json, "hints", HintWording.of(stage));
    putUnlessEmpty(json, "statistics", found.statistics());
  }

  /** Adds a scope's settings. An unbounded setting is written as null. */
  private static ObjectNode put(ObjectNode json, Scope scope) {
    for (Bound bound : Bound.values()) {
      String key =
          Pattern.compile("-(.)")
              .matcher(bound.label)
              .replaceAll(dash -> String.valueOf(Character.toUpperCase(dash.group().charAt(1))));
      put(json, key, scope.limits(bound) ? scope.get(bound) : null);
    }
    return json.put("network", scope.reorders() ? "reorder" : "fifo")
        .put("requesters", scope.requesters().toString());
  }

  private static ObjectNode put(ObjectNode json, SourceLine line) {
    return json.put("file", line.fileName()).put("line", line.number());
  }

  private static ObjectNode put(ObjectNode properties, Requirement property, Finding finding) {
    ObjectNode json =
        properties.putObject(property.name).put("verdict", finding.verdict().toString());
    String reason = FindingWording.reason(property, finding);
    putIf(finding.isUnfinished(), json, "unfinished", true);
    putIf(!reason.isEmpty(), json, "reason", reason);
    if (finding.reason() instanceof Reason.MissedAt missed) {
      put(json, "notReachedAt", missed.sizes());
    }
    return json;
  }

  private static void putWithRuns(ObjectNode scope, Map<Requirement, Finding> findings) {
    ObjectNode properties = scope.putObject("properties");
    findings.forEach(
        (property, finding) -> {
          ObjectNode json = put(properties, property, finding);
          Counterexample found = finding.counterexample();
          if (found != null) {
            Run run = found.run();
            json.put("steps", found.length()).put("processes", found.trace().processes());
            putIf(run.folded() > 0, json, "folded", run.folded());
            putIf(run.loops(), json, "loopStart", run.loopStart());
            json.putPOJO("run", run.steps().stream().map(Step::toString).toList());
            putSourceLines(json, found.trace());
          }
        });
  }

  /**
   * Adds the source lines at which the shown steps enter the critical section or send a message.
   */
  private static void putSourceLines(ObjectNode json, Trace trace) {
    ArrayNode lines = json.putArray("sourceLines");
    for (TracedStep step : trace.rows()) {
      SourceLine entry = step.code().entry();
      if (entry != null) {
        put(
            lines
                .addObject()
                .put("step", step.number())
                .put("process", step.process())
                .put("kind", "entry"),
            entry);
      }
      for (TracedMessage sent : step.sent()) {
        if (!sent.sentAt().isEmpty()) {
          ObjectNode line =
              lines.addObject().put("step", sent.sentIn()).put("process", sent.from());
          line.put("kind", "send").put("to", sent.to()).put("message", sent.text());
          put(line, sent.sentAt().get(0));
          putUnlessEmpty(
              line,
              "calledFrom",
              sent.sentAt().stream().skip(1).map(SourceLine::toString).toList());
        }
      }
    }
  }

  @SuppressWarnings("nullness:argument") // Jackson writes it as JSON's null.
  private static void put(ObjectNode json, String key, @Nullable Object value) {
    json.putPOJO(key, value);
  }

  private static void putUnlessEmpty(ObjectNode json, String key, List<String> values) {
    putIf(!values.isEmpty(), json, key, values);
  }

  private static void putIf(
      boolean isPresent, ObjectNode json, String key, @Nullable Object value) {
    if (isPresent) {
      put(json, key, value);
    }
  }
}
