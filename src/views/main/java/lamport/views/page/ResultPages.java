package lamport.views.page;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import lamport.checker.check.Verdict;
import lamport.checker.replay.Trace;
import lamport.io.Text;
import lamport.views.page.Page.Cell;
import lamport.views.report.Report;
import org.checkerframework.checker.nullness.qual.Nullable;

/** The pages of a check and of a replay. */
public final class ResultPages {
  private ResultPages() {}

  public static Page of(Report.Check check) {
    List<List<Cell>> verdicts = new ArrayList<>();
    for (Map.Entry<String, Report.PropertySummary> entry : check.properties().entrySet()) {
      Report.PropertySummary own = entry.getValue();
      verdicts.add(
          List.of(new Cell(entry.getKey()), new Cell(own.meaning()), cell(own.outcome(), own)));
    }
    List<String> names = new ArrayList<>(check.properties().keySet());
    List<List<Cell>> stages =
        check.scopes().stream()
            .map(one -> row(one.title(), names, one.properties(), searchOf(one)))
            .toList();
    List<Page.PageTable> tables = new ArrayList<>();
    tables.add(new Page.PageTable("Verdicts", List.of("Property", "Meaning", "Verdict"), verdicts));
    tables.add(new Page.PageTable("Verdicts by scope", headings(names, "Search"), stages));
    List<Report.CodeLine> unreached = check.unreached();
    if (unreached != null && !unreached.isEmpty()) {
      tables.add(
          1,
          new Page.PageTable(
              "Lines that no run reached",
              List.of("Line", "Code"),
              unreached.stream()
                  .map(
                      one ->
                          List.of(
                              new Cell(one.file() + ":" + one.line()),
                              new Cell(one.text(), "code")))
                  .toList()));
    }
    if (!check.costs().isEmpty()) {
      tables.add(
          new Page.PageTable(
              "Costs",
              List.of("Scope measured, with no application message", "Messages", "A request is"),
              check.costs().stream()
                  .map(
                      cost ->
                          List.of(
                              new Cell(cost.title()),
                              new Cell(cost.messages()),
                              new Cell(cost.overtaking().isEmpty() ? "–" : cost.overtaking())))
                  .toList()));
    }
    return new Page(
        check.protocol(),
        check.headline() + " " + String.join(" ", check.notes()),
        check.violations().stream().map(TraceFigure::of).toList(),
        tables);
  }

  /** A run that breaks nothing is drawn too, as far as it fits. */
  public static Page of(Report.Replay replay) {
    Report.Played run = replay.scopes().get(0);
    List<String> names = new ArrayList<>(run.properties().keySet());
    String played = Text.count(run.played(), "step") + " played";
    List<Cell> row = new ArrayList<>(List.of(new Cell(run.title())));
    for (Report.PropertySummary own : run.properties().values()) {
      boolean isUnbroken = own.verdict() == Verdict.HOLDS && own.violation() == null;
      row.add(isUnbroken ? new Cell("not broken in this run") : cell(own.outcomeAndReason(), own));
    }
    row.add(new Cell(played));
    Trace trace = replay.trace();
    List<Figure> figures =
        new ArrayList<>(replay.violations().stream().map(TraceFigure::of).toList());
    if (trace != null) {
      figures.add(TraceFigure.of(trace, "The run", outcomeOf(replay.misfit())));
    }
    return new Page(
        replay.protocol(),
        ("one run, replayed; only a check tries all the others. "
                + String.join(" ", replay.notes()))
            .strip(),
        figures,
        List.of(new Page.PageTable("Verdicts on this run", headings(names, "Run"), List.of(row))));
  }

  private static String outcomeOf(Report.@Nullable Misfit misfit) {
    if (misfit == null) {
      return "This one run breaks no property that was checked.";
    }
    String place =
        misfit.step() == null
            ? ""
            : " at step " + misfit.step() + ", '" + misfit.stepInWords() + "'";
    return "The run no longer fits" + place + ": " + misfit.reason() + ".";
  }

  private static List<String> headings(List<String> names, String last) {
    return Stream.of(List.of("Scope"), names, List.of(last)).flatMap(List::stream).toList();
  }

  private static List<Cell> row(
      String scope, List<String> names, Map<String, Report.PropertySummary> findings, String last) {
    List<Cell> row = new ArrayList<>(List.of(new Cell(scope)));
    for (String name : names) {
      Report.PropertySummary own = findings.get(name);
      row.add(
          own == null
              ? new Cell("–")
              : cell(own.verdict() == Verdict.HOLDS ? own.outcome() : own.outcomeAndReason(), own));
    }
    row.add(new Cell(last));
    return row;
  }

  private static Cell cell(String text, Report.PropertySummary own) {
    boolean isStyled =
        Set.of(Verdict.HOLDS, Verdict.VIOLATED, Verdict.UNKNOWN).contains(own.verdict());
    return new Cell(text, isStyled && !own.unfinished() ? own.verdict().toString() : "");
  }

  private static String searchOf(Report.StageSummary stage) {
    List<String> parts =
        new ArrayList<>(List.of(stage.coverage() + ": " + stage.extent().inWords() + "."));
    parts.addAll(stage.hints());
    stage.statistics().forEach(line -> parts.add("JPF: " + line));
    return String.join(" ", parts);
  }
}
