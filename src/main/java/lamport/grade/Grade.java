package lamport.grade;

import com.fasterxml.jackson.databind.JsonNode;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Collectors;
import lamport.check.Verdict;
import lamport.child.ChildTool;
import lamport.specs.Property;

/**
 * One submission's result.
 *
 * @param status a verdict, or why there is none: refused, does-not-compile or bad-input
 * @param report all that the student would have seen
 */
public record Grade(String student, String status, List<Mark> marks, String note, String report) {
  /** One property's result. Only "holds" earns its points. */
  public record Mark(Property property, String result, BigDecimal worth, String reason) {
    public boolean passed() {
      return result.equals(Verdict.HOLDS.toString());
    }

    public BigDecimal score() {
      return passed() ? worth : BigDecimal.ZERO;
    }
  }

  /** A pass in which no request is ever granted. */
  static final String EMPTY = "empty";

  private static final String UNKNOWN = Verdict.UNKNOWN.toString();
  private static final String VIOLATED = Verdict.VIOLATED.toString();

  /** Scores what a child JVM reported. */
  static Grade of(String student, ChildTool.Result result, Rubric rubric) {
    if (result.json().isMissingNode()) {
      return withoutVerdict(student, result, rubric);
    }
    List<Mark> marks = new ArrayList<>();
    rubric.points().forEach((property, worth) -> marks.add(mark(property, worth, result.json())));
    List<String> notes = new ArrayList<>();
    result
        .json()
        .findValues(Property.EXCEPTION.toString())
        .forEach(node -> notes.add(node.path("reason").asText()));
    marks.stream()
        .filter(mark -> !mark.passed())
        .sorted(Comparator.comparing(mark -> !mark.result.equals(VIOLATED)))
        .forEach(mark -> notes.add(mark.property + ": " + mark.reason));
    String verdict = result.json().path("verdict").asText();
    boolean undecided = marks.stream().anyMatch(mark -> mark.result.equals(UNKNOWN));
    boolean empty = marks.stream().anyMatch(mark -> mark.result.equals(EMPTY));
    String status =
        verdict.equals(VIOLATED) ? verdict : undecided ? UNKNOWN : empty ? EMPTY : verdict;
    return new Grade(student, status, marks, notes.isEmpty() ? "" : notes.get(0), result.report());
  }

  static Grade failed(String student, String status, String report, Rubric rubric) {
    String note =
        report.lines().limit(2).collect(Collectors.joining(" ")).replaceFirst("^lamport: ", "");
    List<Mark> marks = new ArrayList<>();
    rubric
        .points()
        .forEach((property, worth) -> marks.add(new Mark(property, status, worth, note)));
    return new Grade(student, status, marks, note, report);
  }

  public BigDecimal score() {
    return marks.stream().map(Mark::score).reduce(BigDecimal.ZERO, BigDecimal::add);
  }

  private static Grade withoutVerdict(String student, ChildTool.Result result, Rubric rubric) {
    String errors = result.errors();
    if (result.status() == 2) {
      String status =
          errors.contains("lamport: the code does not compile")
              ? "does-not-compile"
              : errors.contains("lamport: this protocol cannot be checked")
                  ? "refused"
                  : "bad-input";
      return failed(student, status, errors, rubric);
    }
    String why = result.status() == ChildTool.KILLED ? "the check did not end in time\n" : "";
    return failed(
        student,
        UNKNOWN,
        why + (errors.isBlank() && why.isEmpty() ? "the check ended without a result\n" : errors),
        rubric);
  }

  private static Mark mark(Property property, BigDecimal worth, JsonNode json) {
    JsonNode finding = json.path("properties").path(property.toString());
    String verdict = finding.path("verdict").asText(UNKNOWN);
    if (!verdict.equals(Verdict.HOLDS.toString())) {
      return new Mark(property, verdict, worth, finding.path("reason").asText());
    }
    for (JsonNode scope : json.path("scopes")) {
      if (scope.path("complete").asBoolean() && scope.path("requestsGranted").asInt() == 0) {
        // Otherwise a protocol that does nothing would earn all but III.
        return new Mark(property, EMPTY, worth, "no request is ever granted, so the pass is empty");
      }
    }
    return new Mark(property, verdict, worth, "holds in every scope");
  }
}
