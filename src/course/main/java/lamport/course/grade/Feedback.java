package lamport.course.grade;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.databind.PropertyNamingStrategies.SnakeCaseStrategy;
import com.fasterxml.jackson.databind.annotation.JsonNaming;
import java.math.BigDecimal;
import java.util.List;
import lamport.course.marks.Mark;
import lamport.course.marks.MarkStatus;
import lamport.io.Json;
import lamport.io.Text;
import org.checkerframework.checker.nullness.qual.Nullable;

/** Formats a grade as text for the student, and as JSON for Gradescope. */
final class Feedback {
  @JsonNaming(SnakeCaseStrategy.class)
  record Scored(
      BigDecimal score,
      String output,
      String outputFormat,
      String testOutputFormat,
      List<Test> tests) {}

  @JsonNaming(SnakeCaseStrategy.class)
  record Test(String name, BigDecimal score, BigDecimal maxScore, String status, String output) {}

  @JsonInclude(JsonInclude.Include.NON_NULL)
  record Unscored(@Nullable Integer score, String output) {}

  private Feedback() {}

  static String text(Grade grade) {
    String heading =
        grade.hasScore()
            ? grade.scorecard().table(grade.student())
            : Text.plain(grade.student()) + ": not graded yet\n";
    return heading + "\n" + grade.report();
  }

  static String gradescope(Grade grade) {
    if (!grade.hasScore()) {
      // Gradescope shows the student the output only if there is a score. Without one, it reports a
      // failure to the staff.
      Integer score = grade.status() == MarkStatus.NOT_GRADED ? null : 0;
      return Json.write(new Unscored(score, "Not graded: " + grade.report()));
    }
    List<Test> tests = grade.scorecard().marks().stream().map(Feedback::test).toList();
    return Json.write(new Scored(grade.scorecard().score(), grade.report(), "text", "text", tests));
  }

  private static Test test(Mark mark) {
    String status = mark.passed() ? "passed" : "failed";
    String output = mark.passed() ? mark.reason() : mark.status() + ": " + mark.reason();
    return new Test(mark.title(), mark.score(), mark.worth(), status, output);
  }
}
