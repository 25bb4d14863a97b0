package lamport.views.report;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import lamport.checker.check.CheckResult;
import lamport.checker.check.Dimension;
import lamport.checker.check.PropertyResult;
import lamport.checker.check.ReplayResult;
import lamport.checker.check.ScopeResult;
import lamport.checker.check.Stage;
import lamport.checker.engine.Exploration;
import lamport.checker.engine.Grants;
import lamport.checker.replay.Counterexample;
import lamport.checker.replay.Run;
import lamport.checker.replay.Trace;
import lamport.checker.replay.TracedStep;
import lamport.io.Text;
import lamport.semantics.Action;
import lamport.semantics.Bound;
import lamport.semantics.Liveness;
import lamport.semantics.Requirement;
import lamport.semantics.Scope;
import lamport.semantics.StatePredicate;
import lamport.semantics.Step;
import lamport.specs.ClockCondition;
import org.checkerframework.checker.nullness.qual.Nullable;

/** Builds the {@link Report} of a result. */
public final class Reports {
  private Reports() {}

  public static Report.Check of(CheckResult result) {
    Map<String, Report.PropertySummary> properties =
        findings(result.findings(), /* areOverall= */ true, List.of());
    List<Report.StageSummary> stages = result.scopes().stream().map(Reports::of).toList();
    Conclusion conclusion = new Conclusion(result, properties, stages);
    LeftOut leftOut = new LeftOut(result);
    return new Report.Check(
        result.subject().name(),
        result.engine().toString(),
        result.verdict(),
        properties,
        leftOut.phrases(),
        leftOut.exemptions(),
        result.subject().specification().unchecked(),
        result.clausesThatNeverRan(),
        conclusion.advice(),
        result.vacuity(),
        CostWording.of(result.costs(), result.subject().problem().hasGrants()),
        SourceLines.unreached(result),
        stages,
        conclusion.headline(),
        conclusion.notes(),
        result.plan().stages().size());
  }

  public static Report.Replay of(ReplayResult replay) {
    Scope scope = replay.saved().run().scope();
    int played = replay.trace().steps().size();
    boolean fits = replay.misfit() == null;
    Map<String, Report.PropertySummary> findings =
        findings(replay.findings(), /* areOverall= */ false, List.of());
    return new Report.Replay(
        replay.subject().name(),
        "replay",
        replay.verdict(),
        List.of(
            new Report.Played(
                settings(scope),
                played,
                fits,
                SourceLines.of(replay.trace()),
                findings,
                Wording.of(scope))),
        misfit(replay),
        Conclusion.headline(replay),
        Conclusion.unchecked(replay.subject()),
        replay.runs().stream().map(Reports::of).toList(),
        replay.counterexamples().isEmpty()
                && replay.runs().stream().noneMatch(run -> run.length() == played)
            ? replay.trace()
            : null);
  }

  public static Report.StageSummary of(ScopeResult result) {
    Stage stage = result.stage();
    return new Report.StageSummary(
        settings(stage.scope()),
        result.coverage(),
        stage.kind() == Stage.StageKind.REQUIRED,
        result.exploration().engine().toString(),
        stage.purpose(),
        extent(stage, result.exploration(), result.hasGrants()),
        findings(result.findings(), /* areOverall= */ false, result.informative()),
        result.exploration().hints(),
        result.exploration().statistics(),
        Wording.of(stage));
  }

  static Report.FailingRun of(Counterexample found) {
    Run run = found.run();
    Trace trace = found.trace();
    Requirement broken = found.requirement();
    List<TracedStep> all = trace.steps().isEmpty() ? trace.starts() : trace.steps();
    List<String> thrown =
        broken.equals(Requirement.NO_EXCEPTION) ? all.get(all.size() - 1).thrown() : List.of();
    return new Report.FailingRun(
        found.length(),
        trace.processes(),
        run.folded(),
        run.loops() ? run.loopStart() : null,
        run.steps(),
        SourceLines.of(trace),
        broken.title,
        Wording.headline(found.explanation()),
        thrown.stream().skip(1).toList(),
        broken instanceof StatePredicate ? StateDescription.of(trace) : List.of(),
        trace,
        offendersIn(found),
        broken instanceof Liveness wait
            ? wait.unmet()
            : found.isWitness() ? "the goal is reached" : "the cause",
        broken instanceof Liveness,
        found.explanation().compared,
        broken.equals(ClockCondition.INSTANCE));
  }

  /** What somebody waits for may have been lost, or have ended with a crash. */
  private static List<Integer> offendersIn(Counterexample found) {
    Stream<Integer> faults =
        found.trace().shown().stream()
            .filter(
                step -> step.is(Action.NetworkEffect.LOSE) || step.is(Action.NetworkEffect.CRASH))
            .filter(step -> found.requirement() instanceof Liveness)
            .map(TracedStep::number);
    return Stream.concat(found.explanation().steps.stream(), faults).toList();
  }

  private static Map<String, Report.PropertySummary> findings(
      Map<Requirement, PropertyResult> results, boolean areOverall, List<Requirement> informative) {
    Map<String, Report.PropertySummary> findings = new LinkedHashMap<>();
    results.forEach(
        (key, own) ->
            findings.put(key.toString(), finding(key, own, areOverall, informative.contains(key))));
    return findings;
  }

  private static Report.PropertySummary finding(
      Requirement requirement, PropertyResult own, boolean isOverall, boolean isInformative) {
    Counterexample found = own.counterexample();
    return new Report.PropertySummary(
        own.verdict(),
        isOverall ? requirement.meaning : "",
        own.isUnfinished(),
        isOverall || found == null ? null : of(found),
        own.reason(),
        Wording.outcome(own),
        isInformative);
  }

  static Report.Settings settings(Scope scope) {
    Map<String, @Nullable Object> values = new LinkedHashMap<>();
    for (Bound bound : Bound.values()) {
      String key =
          Pattern.compile("-(.)")
              .matcher(bound.label)
              .replaceAll(dash -> String.valueOf(Character.toUpperCase(dash.group().charAt(1))));
      values.put(key, scope.limits(bound) ? scope.get(bound) : null);
    }
    values.put("network", scope.reorders() ? "reorder" : "fifo");
    values.put("requesters", scope.requesters().toString());
    return new Report.Settings(values);
  }

  private static Report.Extent extent(Stage stage, Exploration found, boolean hasGrants) {
    Exploration.Searched search = found.effort() instanceof Exploration.Searched all ? all : null;
    Exploration.Sampled sample = found.effort() instanceof Exploration.Sampled some ? some : null;
    boolean countsGrants = hasGrants && stage.purpose().isEmpty();
    Grants.Count grants = found.grants();
    return new Report.Extent(
        sample == null ? null : sample.runs(),
        sample == null ? null : sample.steps(),
        search == null ? null : search.states(),
        search == null ? null : search.depth(),
        search != null && search.isReduced(),
        found.complete() && sample == null,
        sample == null ? null : sample.mostGrants(),
        sample == null ? null : sample.largestStamp(),
        found.limit(),
        countsGrants ? grants.requested() : null,
        countsGrants ? grants.granted() : null,
        sample != null
            ? runsInWords(stage, sample, hasGrants)
            : statesInWords(stage, found, Objects.requireNonNull(search)),
        found.complete() && hasGrants ? grantsInWords(stage.scope(), grants) : "");
  }

  private static String statesInWords(Stage stage, Exploration found, Exploration.Searched search) {
    String states = Text.count(search.states(), "state") + (search.isReduced() ? " (reduced)" : "");
    if (!found.complete() && found.limit() == null) {
      return states + " before the search had nothing left to decide";
    }
    return !found.complete() && stage.kind() == Stage.StageKind.BUDGETED
        ? "all runs up to " + Text.count(search.depth(), "step")
        : states;
  }

  private static String runsInWords(Stage stage, Exploration.Sampled sample, boolean hasGrants) {
    String runs = Text.count(sample.runs(), "run");
    String stamps =
        sample.largestStamp() > 0 ? ", stamps up to " + Text.number(sample.largestStamp()) : "";
    if (stage.dimension() == Dimension.COUNTERS) {
      return runs + ", counting to " + Text.number(sample.mostRounds()) + stamps;
    }
    return stage.purpose().isEmpty() || !hasGrants
        ? runs + " of " + Text.count(sample.steps(), "step") + " in all"
        : runs + " of up to " + Text.count(sample.mostGrants(), "grant") + stamps;
  }

  private static String grantsInWords(Scope scope, Grants.Count grants) {
    // Under a bound on all requests together, different runs make different ones.
    String noun = scope.limits(Bound.REQUESTS) ? "possible request" : "request";
    String figure =
        scope.limits(Bound.ROUNDS)
            ? grants.granted() + " of " + Text.count(grants.requested(), noun)
            : "requests of %s of %s"
                .formatted(grants.granted(), Text.count(grants.requested(), "process"));
    String warning = grants.granted() == 0 ? ", so I and II were never put to the test" : "";
    return figure + " granted in some run" + warning;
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
            reason, replay.trace().steps().size() + 1, replay.possible(), stuck.toString());
  }
}
