package lamport.grade;

import com.fasterxml.jackson.databind.JsonNode;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import lamport.check.Verdict;
import lamport.child.ChildResult;
import lamport.specs.Property;

/**
 * One submission's result.
 *
 * @param status a verdict, or why there is none
 * @param marks none if it has no score, which is not the same as a score of 0
 * @param report all that the student would have seen
 * @param isReused whether an earlier grading did the check
 * @param isCutShort whether the time or the memory ran out before some property was decided
 */
public record Grade(
    String student,
    String status,
    List<Mark> marks,
    String note,
    String report,
    boolean isReused,
    boolean isCutShort) {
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

  static final String NOT_GRADED = "not-graded";

  private static final int MOST_LINES_IN_A_NOTE = 4;
  private static final String UNKNOWN = Verdict.UNKNOWN.toString();
  private static final String VIOLATED = Verdict.VIOLATED.toString();
  private static final String OUT_OF_TIME = "the check used up its CPU time (--time-limit)";

  static boolean isScored(ChildResult outcome) {
    return outcome.kind() != ChildResult.Kind.FAILED
        && outcome.kind() != ChildResult.Kind.NEEDS_REVIEW;
  }

  static Grade of(Entry entry, ChildResult outcome, boolean isReused, Rubric rubric) {
    List<Mark> marks = isScored(outcome) ? marks(outcome, rubric) : List.of();
    boolean isCutShort =
        has(marks, UNKNOWN)
            && (outcome.outOfTime()
                || outcome.kind() == ChildResult.Kind.LIMIT
                || outcome.json().findValuesAsText("limit").contains("memory"));
    boolean hasVerdict = outcome.kind() == ChildResult.Kind.VERDICT;
    String reason = hasVerdict ? firstReason(outcome, marks) : "";
    String limit = isCutShort && outcome.outOfTime() ? OUT_OF_TIME : "";
    String note = joined("; ", limit, reason, summaryOf(outcome), entry.remark());
    String messages = outcome.messages().stripTrailing();
    String report =
        joined("\n\n", entry.remark(), limit, messages, hasVerdict ? outcome.report() : "");
    return new Grade(
        entry.student(),
        status(outcome, marks),
        marks,
        note,
        report.stripTrailing() + "\n",
        isReused,
        isCutShort);
  }

  public boolean hasScore() {
    return !marks.isEmpty();
  }

  public BigDecimal score() {
    return marks.stream().map(Mark::score).reduce(BigDecimal.ZERO, BigDecimal::add);
  }

  private static String status(ChildResult outcome, List<Mark> marks) {
    String verdict = outcome.json().path("verdict").asText();
    return switch (outcome.kind()) {
      case VERDICT ->
          verdict.equals(VIOLATED)
              ? verdict
              : has(marks, UNKNOWN) ? UNKNOWN : has(marks, EMPTY) ? EMPTY : verdict;
      case DOES_NOT_COMPILE -> "does-not-compile";
      case REFUSED -> "refused";
      case BAD_INPUT -> "bad-input";
      case LIMIT -> UNKNOWN;
      case NEEDS_REVIEW -> "needs-review";
      case FAILED -> NOT_GRADED;
    };
  }

  private static List<Mark> marks(ChildResult outcome, Rubric rubric) {
    List<Mark> marks = new ArrayList<>();
    rubric
        .points()
        .forEach(
            (property, worth) ->
                marks.add(
                    outcome.kind() == ChildResult.Kind.VERDICT
                        ? mark(property, worth, outcome.json())
                        : new Mark(
                            property, status(outcome, List.of()), worth, summaryOf(outcome))));
    return marks;
  }

  private static Mark mark(Property property, BigDecimal worth, JsonNode json) {
    JsonNode finding = json.path("properties").path(property.toString());
    String verdict = finding.path("verdict").asText(UNKNOWN);
    if (!verdict.equals(Verdict.HOLDS.toString())) {
      return new Mark(property, verdict, worth, finding.path("reason").asText());
    }
    for (JsonNode scope : json.path("scopes")) {
      if (scope.path("complete").asBoolean() && scope.path("requestsGranted").asInt(-1) == 0) {
        // Otherwise a protocol that does nothing would earn all but III.
        return new Mark(property, EMPTY, worth, "no request is ever granted, so the pass is empty");
      }
    }
    return new Mark(property, verdict, worth, "holds in every scope");
  }

  /** An exception first, since it leaves the rest undecided; then a violation. */
  private static String firstReason(ChildResult outcome, List<Mark> marks) {
    JsonNode thrown = outcome.json().path("properties").path(Property.EXCEPTION.toString());
    return thrown.has("reason")
        ? thrown.path("reason").asText()
        : marks.stream()
            .filter(mark -> !mark.passed())
            .min(Comparator.comparing(mark -> !mark.result.equals(VIOLATED)))
            .map(mark -> mark.property + ": " + mark.reason)
            .orElse("");
  }

  /** The messages on one line, up to the first piece of code or of a stack that they quote. */
  private static String summaryOf(ChildResult outcome) {
    return outcome
        .messages()
        .replace(":\n", ": ")
        .lines()
        .takeWhile(line -> !line.startsWith("    ") && !line.startsWith("\t"))
        .limit(MOST_LINES_IN_A_NOTE)
        .map(line -> line.replaceFirst("^lamport: ", "").strip())
        .collect(Collectors.joining("; "));
  }

  private static boolean has(List<Mark> marks, String result) {
    return marks.stream().anyMatch(mark -> mark.result.equals(result));
  }

  private static String joined(String separator, String... parts) {
    return Stream.of(parts).filter(part -> !part.isEmpty()).collect(Collectors.joining(separator));
  }
}
