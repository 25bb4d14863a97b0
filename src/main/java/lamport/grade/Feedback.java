package lamport.grade;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import lamport.io.Text;
import lamport.report.Wording;

/** A grade as the student and Gradescope read it. */
final class Feedback {
  private Feedback() {}

  static String text(Grade grade, Rubric rubric) {
    StringBuilder text = new StringBuilder(Text.plain(grade.student()));
    if (!grade.hasScore()) {
      return text + ": not graded yet\n\n" + grade.report();
    }
    text.append(": ")
        .append(grade.score())
        .append(" of ")
        .append(rubric.total())
        .append(" points\n\n");
    for (Grade.Mark mark : grade.marks()) {
      text.append("  ").append(Wording.title(mark.property())).append(": ").append(mark.result());
      text.append(", ").append(mark.score()).append(" of ").append(mark.worth());
      text.append(mark.result().equals(Grade.EMPTY) ? " (" + mark.reason() + ")\n" : "\n");
    }
    return text.append('\n').append(grade.report()).toString();
  }

  static String gradescope(Grade grade) {
    ObjectNode root = JsonNodeFactory.instance.objectNode();
    if (!grade.hasScore()) {
      // Gradescope needs a score to show the student what to mend; a failure is for the staff.
      if (!grade.status().equals(Grade.NOT_GRADED)) {
        root.put("score", 0);
      }
      return root.put("output", "Not graded: " + grade.report()).toPrettyString() + "\n";
    }
    root.put("score", grade.score()).put("output", grade.report()).put("output_format", "text");
    ArrayNode tests = root.put("test_output_format", "text").putArray("tests");
    for (Grade.Mark mark : grade.marks()) {
      tests
          .addObject()
          .put("name", Wording.title(mark.property()))
          .put("score", mark.score())
          .put("max_score", mark.worth())
          .put("status", mark.passed() ? "passed" : "failed")
          .put("output", mark.passed() ? mark.reason() : mark.result() + ": " + mark.reason());
    }
    return root.toPrettyString() + "\n";
  }
}
