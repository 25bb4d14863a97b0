package lamport.ui;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import lamport.checker.check.CheckResult;
import lamport.checker.check.Finding;
import lamport.checker.check.StageResult;
import lamport.checker.check.Verdict;
import lamport.course.marks.ExerciseGrade;
import lamport.course.marks.Scorecard;
import lamport.course.request.CheckRequest;
import lamport.io.Text;
import lamport.semantics.Requirement;
import lamport.views.page.Page;
import lamport.views.page.ResultPages;
import lamport.views.report.Wording;

/**
 * A finished check as the page shows it.
 *
 * @param page the report's HTML
 * @param runs the run behind each figure of the page
 * @param grade empty without an exercise
 */
record CheckedPage(CheckSummary summary, String page, List<RunData> runs, String grade) {
  /**
   * What stands in the page's bar.
   *
   * @param verdict with an exercise, "holds" only for full marks
   * @param points such as "7 of 10 points"; empty without an exercise
   * @param extent the properties and the scopes behind the verdict
   * @param endedEarly whether a violation kept the check from going to its end
   */
  record CheckSummary(Verdict verdict, String points, String extent, boolean endedEarly) {}

  static CheckedPage of(CheckRequest.Checked checked) {
    CheckResult result = checked.result();
    ExerciseGrade grade = checked.grade();
    CheckSummary summary = grade == null ? summaryOf(result) : summaryOf(grade, result);
    Page page = ResultPages.of(result);
    String headline =
        (grade == null ? "" : summary.points + ". The search alone says: ") + page.summary();
    return new CheckedPage(
        summary,
        WorkbenchPage.contentOf(new Page(page.title(), headline, page.figures(), page.tables())),
        result.runs().stream().map(found -> RunData.of(found.run())).toList(),
        grade == null ? "" : grade.table() + grade.searches());
  }

  private static CheckSummary summaryOf(CheckResult result) {
    boolean endedEarly =
        result.verdict() == Verdict.VIOLATED
            && (result.skipped() > 0
                || result.findings().values().stream().anyMatch(Finding::isUnfinished));
    return new CheckSummary(result.verdict(), "", extentOf(result), endedEarly);
  }

  private static CheckSummary summaryOf(ExerciseGrade grade, CheckResult result) {
    Scorecard card = grade.scorecard();
    String lost =
        card.marks().stream()
            .filter(mark -> !mark.passed())
            .map(mark -> mark.property() + ": " + mark.status())
            .collect(Collectors.joining(", "));
    return new CheckSummary(
        grade.verdict(),
        card.score() + " of " + card.max() + " points",
        card.hasFullMarks() || result.verdict() == Verdict.VIOLATED ? extentOf(result) : lost,
        false);
  }

  /** Names the properties that have the check's verdict, each with the scope that shows it. */
  private static String extentOf(CheckResult result) {
    Map<String, List<Requirement>> byScope = new LinkedHashMap<>();
    List<String> parts = new ArrayList<>();
    result
        .findings()
        .forEach(
            (property, finding) -> {
              if (result.decides(property) && finding.verdict() == result.verdict()) {
                byScope
                    .computeIfAbsent(scopeOf(property, result), first -> new ArrayList<>())
                    .add(property);
              } else if (finding.verdict() == Verdict.VIOLATED) {
                parts.add(property + " is violated, but does not count");
              }
            });
    Optional.ofNullable(result.vacuity()).ifPresent(parts::add);
    List<String> all = new ArrayList<>();
    byScope.forEach((scope, properties) -> all.add(Wording.names(properties) + " · " + scope));
    all.addAll(result.verdict() == Verdict.VIOLATED ? all.size() : 0, parts);
    return String.join(" | ", all);
  }

  private static String scopeOf(Requirement property, CheckResult result) {
    List<StageResult> stages = result.stages();
    String others =
        stages.size() > 1 ? "; then " + Text.count(stages.size() - 1, "more stage") : "";
    return stages.stream()
        .filter(
            stage ->
                stage.counterexamples().stream()
                    .anyMatch(found -> found.requirement().equals(property)))
        .map(stage -> Wording.of(stage.stage()))
        .findFirst()
        .orElse(Wording.of(stages.get(0).stage()) + others);
  }
}
