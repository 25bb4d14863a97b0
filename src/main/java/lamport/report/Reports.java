package lamport.report;

import java.util.EnumMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import lamport.check.CheckResult;
import lamport.check.PropertyResult;
import lamport.check.ReplayResult;
import lamport.check.ScopeResult;
import lamport.check.Stage;
import lamport.check.Verdict;
import lamport.engine.Exploration;
import lamport.io.Text;
import lamport.replay.Counterexample;
import lamport.replay.Run;
import lamport.replay.Trace;
import lamport.replay.TracedStep;
import lamport.specs.Bound;
import lamport.specs.Property;
import lamport.specs.Scope;
import lamport.specs.Step;
import org.checkerframework.checker.nullness.qual.Nullable;

/** Builds the {@link Report} of a result. */
public final class Reports {
  private Reports() {}

  public static Report.Check of(CheckResult result) {
    Map<String, Report.Finding> properties = findings(result.findings(), /* areOverall= */ true);
    List<Report.Stage> stages = result.scopes().stream().map(Reports::of).toList();
    Conclusion conclusion = new Conclusion(result, properties, stages);
    return new Report.Check(
        result.protocol(),
        result.engine(),
        result.verdict(),
        properties,
        conclusion.leftOut(),
        conclusion.advice(),
        stages,
        conclusion.headline(),
        conclusion.notes(),
        result.plan().stages().size());
  }

  public static Report.Replay of(ReplayResult replay) {
    Scope scope = replay.saved().run().scope();
    int played = replay.trace().moments().size();
    boolean fits = replay.misfit() == null;
    Map<String, Report.Finding> findings = findings(resultsOf(replay), /* areOverall= */ false);
    return new Report.Replay(
        replay.protocol(),
        "replay",
        replay.verdict(),
        List.of(new Report.Played(settings(scope), played, fits, findings, Wording.of(scope))),
        misfit(replay),
        Conclusion.headline(replay),
        replay.counterexamples().stream().map(Reports::of).toList(),
        replay.counterexamples().isEmpty() ? replay.trace() : null);
  }

  public static Report.Stage of(ScopeResult result) {
    Stage stage = result.stage();
    return new Report.Stage(
        settings(stage.scope()),
        result.coverage(),
        stage.kind() == Stage.Kind.REQUIRED,
        stage.engine(),
        stage.purpose(),
        extent(stage, result.exploration()),
        findings(result.findings(), /* areOverall= */ false),
        result.exploration().hints,
        result.exploration().statistics,
        Wording.of(stage));
  }

  static Report.Violation of(Counterexample found) {
    Run run = found.run();
    Trace trace = found.trace();
    Property property = found.property();
    List<TracedStep> all = trace.moments().isEmpty() ? trace.starts() : trace.moments();
    List<String> thrown =
        property == Property.EXCEPTION ? all.get(all.size() - 1).thrown() : List.of();
    return new Report.Violation(
        found.breach().steps(),
        trace.processes(),
        run.folded(),
        run.loops() ? run.loopStart() : null,
        run.steps(),
        Wording.title(property),
        Wording.headline(found.breach()),
        thrown.stream().skip(1).toList(),
        trace,
        found.breach().offenders(),
        property == Property.I || property == Property.III
            ? Report.Link.NONE
            : property == Property.II ? Report.Link.CHAIN : Report.Link.PAIR,
        property == Property.CLOCK);
  }

  private static Map<String, Report.Finding> findings(
      Map<Property, PropertyResult> results, boolean areOverall) {
    Map<String, Report.Finding> findings = new LinkedHashMap<>();
    results.forEach((key, own) -> findings.put(key.toString(), finding(key, own, areOverall)));
    return findings;
  }

  private static Report.Finding finding(Property property, PropertyResult own, boolean isOverall) {
    Counterexample found = own.counterexample();
    return new Report.Finding(
        own.verdict(),
        isOverall ? Wording.meaning(property) : "",
        own.isUnfinished(),
        isOverall || found == null ? null : of(found),
        own.reason(),
        Wording.outcome(own));
  }

  private static Report.Settings settings(Scope scope) {
    Map<String, @Nullable Object> values = new LinkedHashMap<>();
    for (Bound bound : Bound.values()) {
      String key =
          Pattern.compile("-(.)")
              .matcher(bound.label)
              .replaceAll(dash -> String.valueOf(Character.toUpperCase(dash.group().charAt(1))));
      values.put(key, scope.limits(bound) ? scope.get(bound) : null);
    }
    values.put("network", scope.reorders() ? "reorder" : "fifo");
    return new Report.Settings(values);
  }

  private static Report.Extent extent(Stage stage, Exploration search) {
    boolean countsGrants = search.hasGrants && stage.purpose().isEmpty();
    return new Report.Extent(
        search.isRandom ? search.runs : null,
        search.isRandom ? search.steps : null,
        search.isRandom ? null : search.states,
        search.isRandom ? null : search.depth,
        search.complete && !search.isRandom,
        search.isRandom ? search.mostGrants : null,
        search.isRandom ? search.largestStamp : null,
        search.limit,
        countsGrants ? search.requests : null,
        countsGrants ? search.granted : null,
        search.hasGrants && search.granted == 0 && search.mostGrants == 0,
        search.isRandom ? runsInWords(stage, search) : statesInWords(stage, search),
        search.complete && search.hasGrants ? grantsInWords(stage.scope(), search) : "");
  }

  private static String statesInWords(Stage stage, Exploration search) {
    if (!search.complete && search.limit == null) {
      return Text.count(search.states, "state") + " before the search had nothing left to decide";
    }
    return !search.complete && stage.kind() == Stage.Kind.BUDGETED
        ? "all runs up to " + Text.count(search.depth, "step")
        : Text.count(search.states, "state");
  }

  private static String runsInWords(Stage stage, Exploration search) {
    String runs = Text.count(search.runs, "run");
    String stamps =
        search.largestStamp > 0 ? ", stamps up to " + Text.number(search.largestStamp) : "";
    return stage.purpose().isEmpty()
        ? runs + " of " + Text.count(search.steps, "step") + " in all"
        : runs + " of up to " + Text.count(search.mostGrants, "grant") + stamps;
  }

  private static String grantsInWords(Scope scope, Exploration search) {
    // Under a bound on all requests together, different runs make different ones.
    String noun = scope.limits(Bound.REQUESTS) ? "possible request" : "request";
    String figure =
        scope.limits(Bound.ROUNDS)
            ? search.granted + " of " + Text.count(search.requests, noun)
            : "requests of " + search.granted + " of " + Text.count(search.requests, "process");
    String warning = search.granted == 0 ? ", so I and II were never put to the test" : "";
    return figure + " granted in some run" + warning;
  }

  /** Each watched property's verdict on this one run. */
  private static Map<Property, PropertyResult> resultsOf(ReplayResult replay) {
    PropertyResult unbroken =
        replay.misfit() == null
            ? PropertyResult.of(Verdict.HOLDS, "this one run does not break it")
            : PropertyResult.of(Verdict.UNKNOWN, "the run was not played to its end");
    Map<Property, PropertyResult> results = new EnumMap<>(Property.class);
    replay.saved().properties().forEach(property -> results.put(property, unbroken));
    if (!replay.trace().clocked()) {
      results.replace(Property.CLOCK, PropertyResult.NO_CLOCK);
    }
    replay.counterexamples().forEach(one -> results.put(one.property(), PropertyResult.of(one)));
    return results;
  }

  private static Report.@Nullable Misfit misfit(ReplayResult replay) {
    String reason = replay.misfit();
    Step stuck = replay.stuckAt();
    if (reason == null) {
      return null;
    }
    return stuck == null
        ? new Report.Misfit(reason, null, null, "")
        : new Report.Misfit(
            reason, replay.trace().moments().size() + 1, replay.possible(), stuck.toString());
  }
}
