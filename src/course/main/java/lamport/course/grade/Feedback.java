package lamport.course.grade;

import com.fasterxml.jackson.annotation.JsonInclude;
import com.fasterxml.jackson.databind.PropertyNamingStrategies.SnakeCaseStrategy;
import com.fasterxml.jackson.databind.annotation.JsonNaming;
import java.math.BigDecimal;
import java.util.List;
import java.util.stream.Collectors;
import lamport.io.Json;
import lamport.io.Text;
import org.checkerframework.checker.nullness.qual.Nullable;

/** A grade as the student and Gradescope read it. */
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
    String student = Text.plain(grade.student());
    if (!grade.hasScore()) {
      return student + ": not graded yet\n\n" + grade.report();
    }
    return student + ": " + table(grade.marks()) + "\n" + grade.report();
  }

  /** The score, and a line for each mark. */
  static String table(List<Grade.Mark> marks) {
    Scorecard card = Scorecard.of(marks);
    return card.score()
        + " of "
        + card.max()
        + " points\n\n"
        + marks.stream().map(Feedback::line).collect(Collectors.joining());
  }

  static String gradescope(Grade grade) {
    if (!grade.hasScore()) {
      // Gradescope needs a score to show the student what to mend; a failure is for the staff.
      Integer score = grade.status() == Grade.Status.NOT_GRADED ? null : 0;
      return Json.write(new Unscored(score, "Not graded: " + grade.report()));
    }
    List<Test> tests = grade.marks().stream().map(Feedback::test).toList();
    return Json.write(new Scored(grade.score(), grade.report(), "text", "text", tests));
  }

  private static String line(Grade.Mark mark) {
    String points = mark.score() + " of " + mark.worth();
    // The report explains the others.
    boolean needsReason =
        switch (mark.status()) {
          case EMPTY, NOT_STATED, NOT_APPLICABLE, TOO_WEAK, BORROWED, ALTERED, WITHHELD -> true;
          default -> false;
        };
    String why = needsReason ? " (" + mark.reason() + ")" : "";
    return Text.paragraph(
        "  " + mark.requirement().title + ": " + mark.status() + ", " + points + why, "    ");
  }

  private static Test test(Grade.Mark mark) {
    String status = mark.passed() ? "passed" : "failed";
    String output = mark.passed() ? mark.reason() : mark.status() + ": " + mark.reason();
    return new Test(mark.requirement().title, mark.score(), mark.worth(), status, output);
  }
}
