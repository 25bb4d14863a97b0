package lamport.ui;

import java.util.ArrayList;
import java.util.List;
import lamport.checker.check.Observer;
import lamport.checker.check.StageResult;
import lamport.checker.check.Stepping;
import lamport.checker.replay.Counterexample;
import lamport.checker.replay.Run;
import lamport.checker.replay.Trace;
import lamport.io.Text;
import lamport.views.report.TextReport;
import lamport.views.report.Wording;
import org.checkerframework.checker.nullness.qual.Nullable;

/**
 * What a search from the end of a run has found.
 *
 * @param lines the headline of the run that was found, or else the verdicts
 * @param run the run to the nearest violation or goal; null if there is none
 * @param broken the names of the violations found that count towards a verdict
 */
record SearchAhead(String heading, List<String> lines, @Nullable RunData run, String broken) {
  static SearchAhead of(StepServer.Loaded loaded, Run here, Observer observer) {
    Stepping stepping = loaded.stepping();
    ScopeData.searchable(here.scope(), stepping.subject.problem());
    Trace trace = stepping.play(here).trace();
    StageResult result = stepping.searchFrom(trace, observer).orElse(null);
    if (result == null) {
      return new SearchAhead(
          "There is nothing left to search for. Go back a step first.", List.of(), null, "");
    }
    Counterexample nearest = Stepping.nearest(result).orElse(null);
    if (nearest != null) {
      String distance = Text.count(nearest.length() - trace.steps().size(), "step");
      return new SearchAhead(
          "The nearest "
              + (nearest.isWitness() ? "goal" : "violation")
              + " is "
              + distance
              + " away.",
          List.of(Text.plain(Wording.headline(nearest.explanation()))),
          RunData.of(nearest.run()).with(loaded.defaults()),
          loaded.brokenBy(result.runs().stream().map(Counterexample::explanation)));
    }
    List<String> lines =
        new ArrayList<>(TextReport.summaryOf(result).stream().map(Text::plain).toList());
    trace
        .violationsOf(stepping.requirements)
        .filter(one -> !one.isWitness)
        .forEach(one -> lines.add(0, "already violated: " + Text.plain(one.requirement.name)));
    return new SearchAhead(
        "From here on, with " + Wording.of(result.scope()) + ":", lines, null, "");
  }
}
