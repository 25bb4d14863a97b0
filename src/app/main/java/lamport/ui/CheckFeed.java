package lamport.ui;

import java.io.PrintWriter;
import java.util.List;
import java.util.Map;
import lamport.checker.check.CheckResult;
import lamport.checker.check.Observer;
import lamport.checker.check.Plan;
import lamport.checker.check.Stage;
import lamport.checker.check.Verdict;
import lamport.checker.search.Control;
import lamport.io.Json;
import lamport.io.Text;
import lamport.views.page.ResultPages;
import lamport.views.report.Report;
import lamport.views.report.Reports;
import lamport.views.report.Wording;
import org.checkerframework.checker.nullness.qual.Nullable;

/** What a check in a child JVM tells the workbench, as lines of JSON. */
public final class CheckFeed implements Observer {
  /** The stage is counted from 1. */
  record Advance(int stage, int stages, String words) {}

  /**
   * The end of a check.
   *
   * @param extent a line on what was checked, to stand beside the verdict
   * @param runs one for each figure of the page
   * @param grade empty without an exercise
   */
  record Outcome(Verdict verdict, String extent, String page, List<RunData> runs, String grade) {}

  record Line(@Nullable Advance advance, @Nullable Outcome outcome) {}

  private final PrintWriter out;
  private final int stages;
  private int started;
  private String title = "";
  private String unit = "";

  public CheckFeed(PrintWriter out, Plan plan) {
    this.out = out;
    stages = plan.stages().size();
  }

  @Override
  public void started(Stage stage) {
    started++;
    title = Wording.of(stage);
    unit = stage.kind() == Stage.StageKind.SAMPLED ? "step" : "state";
    print(new Line(new Advance(started, stages, title), null));
  }

  @Override
  public void searching(Control control, double seconds) {
    print(
        new Line(
            new Advance(started, stages, title + ": " + Text.count(control.states(), unit)), null));
  }

  public void conclude(CheckResult result, String grade) {
    Report.Check report = Reports.of(result);
    List<RunData> runs =
        report.violations().stream().map(violation -> RunData.of(violation.trace().run())).toList();
    String page = WorkbenchPage.contentOf(ResultPages.of(report));
    print(new Line(null, new Outcome(report.verdict(), extentOf(report), page, runs, grade)));
  }

  /** The user's own run may have another scope, so a verdict never stands without its own. */
  private static String extentOf(Report.Check report) {
    List<Report.StageSummary> stages = report.scopes();
    List<String> names =
        report.properties().entrySet().stream()
            .filter(one -> one.getValue().verdict() == report.verdict())
            .<String>map(Map.Entry::getKey)
            .toList();
    String scope =
        stages.stream()
            .filter(
                stage ->
                    names.stream()
                        .map(stage.properties()::get)
                        .anyMatch(own -> own != null && own.verdict() == Verdict.VIOLATED))
            .map(Report.StageSummary::title)
            .findFirst()
            .orElse(
                stages.get(0).title()
                    + (stages.size() > 1
                        ? "; then " + Text.count(stages.size() - 1, "more stage")
                        : ""));
    String vacuity = report.vacuity();
    return (vacuity == null ? "" : vacuity + " · ") + String.join(", ", names) + " · " + scope;
  }

  private void print(Line line) {
    out.print(Json.line(line));
    out.flush();
  }
}
