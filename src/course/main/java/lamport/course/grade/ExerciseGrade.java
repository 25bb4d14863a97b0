package lamport.course.grade;

import com.fasterxml.jackson.core.type.TypeReference;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import lamport.checker.check.CheckResult;
import lamport.checker.check.Checker;
import lamport.checker.check.Observer;
import lamport.checker.check.PropertyResult;
import lamport.checker.check.ScopeResult;
import lamport.checker.check.Stage;
import lamport.checker.check.Verdict;
import lamport.checker.embedded.EmbeddedEngine;
import lamport.checker.engine.Limits;
import lamport.checker.load.Subject;
import lamport.checker.replay.Run;
import lamport.course.exercise.Exercise;
import lamport.course.exercise.ScopeSettings;
import lamport.course.grade.Grade.Mark;
import lamport.course.grade.Grade.Status;
import lamport.io.Json;
import lamport.io.Text;
import lamport.semantics.Requirement;
import lamport.semantics.Scope;
import lamport.views.report.JsonReport;
import lamport.views.report.Report;
import lamport.views.report.Reports;
import lamport.views.report.TextReport;

/** What a finished check earns under an exercise. */
public final class ExerciseGrade {
  private final Exercise exercise;
  private final CheckResult result;
  private final List<Mark> marks = new ArrayList<>();

  /** The searches in which a student's invariant had to be violated, as text. */
  private final StringBuilder searches = new StringBuilder();

  private ExerciseGrade(Exercise exercise, CheckResult result) {
    this.exercise = exercise;
    this.result = result;
  }

  /** It may search further scopes, each within the limits. */
  public static ExerciseGrade of(Exercise exercise, CheckResult result, Limits limits) {
    ExerciseGrade grade = new ExerciseGrade(exercise, result);
    List<String> borrowed =
        exercise.borrowing().borrowedBy(result.subject(), exercise.points().keySet());
    String alteration = exercise.alterationIn(result.subject());
    for (Mark mark : new Rubric(exercise.points()).marks(Reports.of(result))) {
      if (!borrowed.isEmpty()) {
        String why = "it runs the jar's " + String.join(" and ", borrowed);
        grade.marks.add(withheld(mark, Status.BORROWED, why));
      } else if (alteration != null) {
        grade.marks.add(withheld(mark, Status.ALTERED, alteration));
      } else {
        grade.marks.add(grade.tried(mark, limits));
      }
    }
    // A condition may have conditions of its own, and no chain is longer than this.
    for (int round = 0; round < grade.marks.size(); round++) {
      List<Requirement> lost =
          grade.marks.stream().filter(mark -> !mark.passed()).map(Mark::requirement).toList();
      grade.marks.replaceAll(mark -> grade.conditioned(mark, lost));
    }
    return grade;
  }

  private Mark conditioned(Mark mark, List<Requirement> lost) {
    List<String> unmet =
        exercise.conditions().getOrDefault(mark.requirement(), List.of()).stream()
            .filter(lost::contains)
            .map(Requirement::toString)
            .toList();
    return mark.passed() && !unmet.isEmpty()
        ? withheld(
            mark, Status.WITHHELD, "it holds, but counts only with " + String.join(" and ", unmet))
        : mark;
  }

  /** An invariant that says nothing holds too, so it must also catch a mistake. */
  private Mark tried(Mark mark, Limits limits) {
    ScopeSettings settings = exercise.scopes().mustBreak().get(mark.requirement());
    if (settings == null || !mark.passed()) {
      return mark;
    }
    Subject subject = result.subject();
    Requirement own = Requirement.named(mark.requirement().name, subject.requirements());
    if (own.isGoal()) {
      return withheld(mark, Status.NOT_STATED, "it must be an @Invariant");
    }
    Scope scope = settings.applyTo(subject.problem().smallest(), subject.problem());
    Stage stage = Stage.required(scope, new EmbeddedEngine(), limits);
    ScopeResult found =
        new Checker(subject, result.plan(), new Observer() {})
            .judge(stage, List.of(own), Run.empty(scope));
    Report.StageSummary summary = Reports.of(found);
    searches.append("\nThe exercise also asks that " + own + " be violated in this scope.\n");
    searches.append(TextReport.inFull(summary));
    PropertyResult answer = Objects.requireNonNull(found.findings().get(own));
    return switch (answer.verdict()) {
      case VIOLATED -> mark;
      case UNKNOWN -> withheld(mark, Status.UNKNOWN, answer.reason());
      default ->
          withheld(
              mark, Status.TOO_WEAK, "it is not violated where it must be: " + summary.title());
    };
  }

  private static Mark withheld(Mark mark, Status status, String why) {
    return new Mark(mark.requirement(), status, mark.worth(), why);
  }

  /** 0 only for full marks. */
  public int exitStatus() {
    if (Scorecard.of(marks).hasFullMarks()) {
      return 0;
    }
    boolean isOpen =
        result.verdict() != Verdict.VIOLATED
            && marks.stream()
                .allMatch(
                    mark ->
                        mark.passed()
                            || mark.status() == Status.UNKNOWN
                            || mark.status() == Status.WITHHELD);
    return (isOpen ? Verdict.UNKNOWN : Verdict.VIOLATED).exitStatus;
  }

  /** What follows the check's own report. */
  public String text() {
    return searches + "\nGrade for " + Text.plain(exercise.title()) + ": " + Feedback.table(marks);
  }

  /**
   * The check's JSON, with the grade.
   *
   * @param isForFeedback whether its text goes into a file that already has the marks
   */
  public String json(boolean isForFeedback) {
    ObjectNode json =
        Json.read(JsonReport.of(result), new TypeReference<ObjectNode>() {}).orElseThrow();
    String report = json.remove("report").asText();
    json.putPOJO(Scorecard.KEY, Scorecard.of(marks));
    return Json.write(json.put("report", report + (isForFeedback ? searches.toString() : text())));
  }
}
