package lamport.views.page;

import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import lamport.checker.check.CheckResult;
import lamport.checker.check.Finding;
import lamport.checker.check.Reason;
import lamport.checker.check.ReplayResult;
import lamport.checker.check.StageResult;
import lamport.checker.check.Verdict;
import lamport.checker.replay.Counterexample;
import lamport.checker.replay.Trace;
import lamport.io.Text;
import lamport.semantics.Explanation;
import lamport.semantics.Requirement;
import lamport.semantics.Step;
import lamport.views.page.Page.PageTable;
import lamport.views.page.Page.TableCell;
import lamport.views.report.Conclusion;
import lamport.views.report.CostWording;
import lamport.views.report.Covered;
import lamport.views.report.FindingWording;
import lamport.views.report.HintWording;
import lamport.views.report.SourceLines;
import lamport.views.report.Wording;
import org.checkerframework.checker.nullness.qual.Nullable;

/** The pages of a check and of a replay. */
public final class ResultPages {
  private static final String BREAKS_NOTHING = "This one run breaks no property that was checked.";

  private static final String NOT_BEGUN = "This run has no step yet.";

  private ResultPages() {}

  public static Page of(CheckResult result) {
    List<List<TableCell>> verdicts = new ArrayList<>();
    result
        .findings()
        .forEach(
            (property, finding) ->
                verdicts.add(
                    List.of(
                        new TableCell(property.name),
                        new TableCell(property.meaning),
                        cell(FindingWording.outcome(finding), finding))));
    List<List<TableCell>> unreached = new ArrayList<>();
    SourceLines.unreached(result)
        .forEach(
            (line, code) ->
                unreached.add(
                    List.of(new TableCell(line.toString()), new TableCell(code, "code"))));
    List<Requirement> properties = List.copyOf(result.findings().keySet());
    List<List<String>> costs =
        CostWording.of(result).stream()
            .map(
                cost ->
                    List.of(
                        cost.scope(),
                        cost.messages(),
                        cost.overtaking().isEmpty() ? "–" : cost.overtaking()))
            .toList();
    Stream<PageTable> tables =
        Stream.of(
            new PageTable("Verdicts", List.of("Property", "Meaning", "Verdict"), verdicts),
            new PageTable("Lines that no run reached", List.of("Line", "Code"), unreached),
            new PageTable(
                "Verdicts by scope",
                headings(properties, "Search"),
                result.stages().stream().map(stage -> row(stage, properties)).toList()),
            PageTable.plain(
                "Costs",
                List.of("Scope measured, with no application message", "Messages", "A request is"),
                costs));
    Conclusion conclusion = new Conclusion(result);
    // A figure names its own scope, and needs the room on a small screen.
    String covered = result.runs().isEmpty() ? Covered.of(result) + ". " : "";
    return new Page(
        result.subject().name(),
        conclusion.headline() + " " + covered + String.join(" ", conclusion.notes()),
        result.runs().stream().map(TraceFigure::of).toList(),
        tables.filter(table -> !table.rows().isEmpty()).toList());
  }

  /**
   * Returns the page of a replay. A run that violates nothing is drawn too, as far as it was
   * played.
   */
  public static Page of(ReplayResult replay) {
    List<TableCell> row =
        new ArrayList<>(List.of(new TableCell(Wording.of(replay.saved().run().scope()))));
    replay
        .findings()
        .forEach(
            (property, finding) ->
                row.add(
                    finding.reason() == Reason.Plain.ONE_RUN
                        ? new TableCell("not broken in this run")
                        : cell(FindingWording.outcomeAndReason(property, finding), finding)));
    row.add(new TableCell(Text.count(replay.trace().steps().size(), "step") + " played"));
    List<Figure> figures = new ArrayList<>(replay.runs().stream().map(TraceFigure::of).toList());
    if (replay.isUneventful()) {
      figures.add(TraceFigure.of(replay.trace(), "The run", outcomeOf(replay)));
    }
    String unchecked = String.join(" ", Conclusion.unchecked(replay.subject()));
    return new Page(
        replay.subject().name(),
        ("one run, replayed; only a check tries all the others. " + unchecked).strip(),
        figures,
        List.of(
            new PageTable(
                "Verdicts on this run",
                headings(replay.findings().keySet(), "Run"),
                List.of(row))));
  }

  /**
   * Returns a page with one figure and no verdicts. It highlights the given violation or goal, if
   * any.
   */
  public static Page of(String protocol, Trace trace, @Nullable Explanation shown) {
    Figure figure =
        shown == null
            ? TraceFigure.of(trace, "The run", trace.steps().isEmpty() ? NOT_BEGUN : BREAKS_NOTHING)
            : TraceFigure.of(new Counterexample(trace, shown));
    return new Page(protocol, "", List.of(figure), List.of());
  }

  private static String outcomeOf(ReplayResult replay) {
    Step stuck = replay.stuckAt();
    String place =
        stuck == null
            ? ""
            : " at step " + (replay.trace().steps().size() + 1) + ", '" + stuck + "'";
    return replay.misfit() == null
        ? BREAKS_NOTHING
        : "The run no longer fits" + place + ": " + replay.misfit() + ".";
  }

  private static List<String> headings(Collection<? extends Requirement> properties, String last) {
    List<String> names = properties.stream().map(property -> property.name).toList();
    return Stream.of(List.of("Scope"), names, List.of(last)).flatMap(List::stream).toList();
  }

  private static List<TableCell> row(StageResult stage, List<Requirement> properties) {
    List<TableCell> row = new ArrayList<>(List.of(new TableCell(Wording.of(stage.stage()))));
    for (Requirement property : properties) {
      Finding finding = stage.findings().get(property);
      row.add(
          finding == null
              ? new TableCell("–")
              : cell(FindingWording.outcomeAndReason(property, finding), finding));
    }
    List<String> search =
        new ArrayList<>(List.of(stage.coverage() + ": " + Covered.of(stage) + "."));
    search.addAll(HintWording.of(stage));
    stage.exploration().statistics().forEach(line -> search.add("JPF: " + line));
    row.add(new TableCell(String.join(" ", search)));
    return row;
  }

  private static TableCell cell(String text, Finding finding) {
    boolean isStyled =
        Set.of(Verdict.HOLDS, Verdict.VIOLATED, Verdict.UNKNOWN).contains(finding.verdict());
    return new TableCell(
        text, isStyled && !finding.isUnfinished() ? finding.verdict().toString() : "");
  }
}
