package lamport.course.marks;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.math.BigDecimal;
import java.util.List;
import java.util.stream.Collectors;
import lamport.io.Text;

/** The marks of one piece of work. The student, the grader and JUnit all see these. */
public record Scorecard(List<Mark> marks) {
  /** The scorecard of work that is not graded. */
  public static final Scorecard NONE = new Scorecard(List.of());

  public BigDecimal score() {
    return marks.stream().map(Mark::score).reduce(BigDecimal.ZERO, BigDecimal::add);
  }

  public BigDecimal max() {
    return marks.stream().map(Mark::worth).reduce(BigDecimal.ZERO, BigDecimal::add);
  }

  public boolean hasFullMarks() {
    return score().compareTo(max()) == 0;
  }

  public boolean has(MarkStatus status) {
    return marks.stream().anyMatch(mark -> mark.status() == status);
  }

  /** The score after a heading, and a line for each mark. */
  public String table(String heading) {
    return Text.plain(heading)
        + ": "
        + score()
        + " of "
        + max()
        + " points\n\n"
        + marks.stream().map(Scorecard::line).collect(Collectors.joining());
  }

  /** Adds the key {@code grade} to a check's JSON, if there are marks. */
  public ObjectNode addTo(ObjectNode json) {
    if (marks.isEmpty()) {
      return json;
    }
    ObjectNode byName =
        json.putObject("grade").put("score", score()).put("max", max()).putObject("marks");
    for (Mark mark : marks) {
      byName
          .putObject(mark.property())
          .put("status", mark.status().toString())
          .put("score", mark.score())
          .put("max", mark.worth())
          .put("reason", mark.reason());
    }
    return json;
  }

  private static String line(Mark mark) {
    // For the other statuses, the check's report already gives the reason.
    boolean needsReason =
        switch (mark.status()) {
          case EMPTY, NOT_STATED, NOT_APPLICABLE, TOO_WEAK, BORROWED, ALTERED, WITHHELD -> true;
          default -> false;
        };
    String points =
        mark.score() + " of " + mark.worth() + (needsReason ? " (" + mark.reason() + ")" : "");
    return Text.paragraph("  " + mark.title() + ": " + mark.status() + ", " + points, "    ");
  }
}
