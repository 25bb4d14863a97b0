package lamport.ui;

import java.util.List;
import java.util.Map;
import lamport.checker.check.CheckResult;
import lamport.checker.check.Finding;
import lamport.checker.check.StageResult;
import lamport.checker.check.Verdict;
import lamport.course.marks.ExerciseGrade;
import lamport.course.request.CheckRequest;
import lamport.io.Listener;
import lamport.io.Text;
import lamport.semantics.Requirement;
import lamport.views.page.ResultPages;
import lamport.views.report.Wording;

/**
 * A finished check as the page shows it.
 *
 * @param extent a line on what was checked, to stand beside the verdict
 * @param runs the run behind each figure of the page
 * @param grade empty without an exercise
 * @param page the report's HTML
 */
record CheckedPage(Verdict verdict, String extent, String page, List<RunData> runs, String grade) {
  static CheckedPage of(CheckRequest request, Listener listener) {
    CheckRequest.Checked checked = request.check(listener);
    CheckResult result = checked.result();
    ExerciseGrade grade = checked.grade();
    return new CheckedPage(
        result.verdict(),
        extentOf(result),
        WorkbenchPage.contentOf(ResultPages.of(result)),
        result.runs().stream().map(found -> RunData.of(found.run())).toList(),
        grade == null ? "" : grade.table() + grade.searches());
  }

  /**
   * Describes the properties and the scope behind the verdict. The page always shows this, because
   * the user's own run may have a different scope.
   */
  private static String extentOf(CheckResult result) {
    Map<Requirement, Finding> deciding = result.findings();
    deciding.values().removeIf(finding -> finding.verdict() != result.verdict());
    List<StageResult> stages = result.stages();
    String others =
        stages.size() > 1 ? "; then " + Text.count(stages.size() - 1, "more stage") : "";
    String scope =
        stages.stream()
            .filter(
                stage ->
                    stage.counterexamples().stream()
                        .anyMatch(found -> deciding.containsKey(found.requirement())))
            .map(stage -> Wording.of(stage.stage()))
            .findFirst()
            .orElse(Wording.of(stages.get(0).stage()) + others);
    String vacuity = result.vacuity();
    return (vacuity == null ? "" : vacuity + " · ")
        + Wording.names(deciding.keySet())
        + " · "
        + scope;
  }
}
