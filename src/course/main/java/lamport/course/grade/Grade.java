package lamport.course.grade;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import lamport.checker.check.Verdict;
import lamport.checker.search.Limit;
import lamport.io.child.ChildResult;
import lamport.semantics.Requirement;
import lamport.views.report.JsonReport;
import lamport.views.report.Report;

/**
 * One submission's result.
 *
 * @param marks none if it has no score, which is not the same as a score of 0
 * @param report all that the student would have seen
 * @param isReused whether an earlier grading did the check
 * @param isCutShort whether a limit was reached before some property was decided
 */
public record Grade(
    String student,
    Status status,
    List<Mark> marks,
    String note,
    String report,
    boolean isReused,
    boolean isCutShort) {
  /** A verdict, or why there is none. */
  public enum Status {
    NOT_APPLICABLE,
    HOLDS,
    NO_VIOLATION,
    UNKNOWN,
    VIOLATED,
    /** A pass in which nothing was put to the test, as no request is ever granted. */
    EMPTY,
    /** The work lacks a property that it was to state. */
    NOT_STATED,
    /** A student's invariant is not violated where the exercise says that it must be. */
    TOO_WEAK,
    /** A class of the jar does the work. */
    BORROWED,
    /** The work has changed a part of the starter that is not editable. */
    ALTERED,
    /** It holds, but counts only with another property, which has not earned its points. */
    WITHHELD,
    /** The provers have neither proved nor refuted it. */
    NOT_PROVED,
    DOES_NOT_COMPILE,
    REFUSED,
    BAD_INPUT,
    NEEDS_REVIEW,
    NOT_GRADED;

    static Status of(Verdict verdict) {
      return valueOf(verdict.name());
    }

    @Override
    public String toString() {
      return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }
  }

  /** One property's result. Only "holds" earns its points. */
  public record Mark(Requirement requirement, Status status, BigDecimal worth, String reason) {
    public boolean passed() {
      return status == Status.HOLDS;
    }

    public BigDecimal score() {
      return passed() ? worth : BigDecimal.ZERO;
    }
  }

  private static final String OUT_OF_TIME = "the check used up its CPU time (--time-limit)";

  static boolean isScored(ChildResult outcome) {
    return outcome.kind() != ChildResult.Kind.FAILED
        && outcome.kind() != ChildResult.Kind.NEEDS_REVIEW;
  }

  static Grade of(StudentWork entry, ChildResult outcome, boolean isReused, Rubric rubric) {
    Optional<JsonReport<Report.Check>> json = JsonReport.readCheck(outcome.json());
    Report.Check check = json.map(JsonReport::result).orElse(null);
    List<Mark> marks = new ArrayList<>();
    if (check != null) {
      marks.addAll(
          Scorecard.in(outcome.json())
              .map(card -> card.marksFor(rubric))
              .orElseGet(() -> rubric.marks(check)));
    } else if (isScored(outcome)) {
      Status status = statusOf(outcome.kind());
      String why = outcome.summary();
      rubric.points().forEach((key, worth) -> marks.add(new Mark(key, status, worth, why)));
    }
    // With no report, only a limit leaves a property unknown.
    boolean isCutShort =
        has(marks, Status.UNKNOWN)
            && (check == null
                || outcome.outOfTime()
                || check.scopes().stream().anyMatch(Grade::wasCutShort));
    String reason = check == null ? "" : firstReason(check, marks);
    String limit = isCutShort && outcome.outOfTime() ? OUT_OF_TIME : "";
    String text = json.map(JsonReport::report).orElse("");
    String report = joined("\n\n", entry.remark(), limit, outcome.messages().stripTrailing(), text);
    return new Grade(
        entry.student(),
        check == null ? statusOf(outcome.kind()) : statusOf(check, marks),
        marks,
        joined("; ", limit, reason, outcome.summary(), entry.remark()),
        report.stripTrailing() + "\n",
        isReused,
        isCutShort);
  }

  /** A wider scope is meant to end at its budget. */
  private static boolean wasCutShort(Report.StageSummary stage) {
    Limit limit = stage.extent().limit();
    return limit == Limit.MEMORY || (limit != null && stage.required());
  }

  public boolean hasScore() {
    return !marks.isEmpty();
  }

  public BigDecimal score() {
    return marks.stream().map(Mark::score).reduce(BigDecimal.ZERO, BigDecimal::add);
  }

  private static Status statusOf(Report.Check check, List<Mark> marks) {
    if (has(marks, Status.BORROWED)) {
      return Status.BORROWED;
    } else if (has(marks, Status.ALTERED)) {
      return Status.ALTERED;
    } else if (check.verdict() == Verdict.VIOLATED) {
      return Status.VIOLATED;
    }
    return Stream.of(
            Status.UNKNOWN, Status.NOT_STATED, Status.TOO_WEAK, Status.EMPTY, Status.NOT_PROVED)
        .filter(status -> has(marks, status))
        .findFirst()
        .orElse(Status.of(check.verdict()));
  }

  private static Status statusOf(ChildResult.Kind withoutReport) {
    return switch (withoutReport) {
      case DOES_NOT_COMPILE -> Status.DOES_NOT_COMPILE;
      case REFUSED -> Status.REFUSED;
      case BAD_INPUT -> Status.BAD_INPUT;
      case LIMIT -> Status.UNKNOWN;
      case NEEDS_REVIEW -> Status.NEEDS_REVIEW;
      case FAILED -> Status.NOT_GRADED;
      case VERDICT -> throw new IllegalStateException("the check's report cannot be read");
    };
  }

  /** An exception first, since it leaves the rest undecided; then a violation. */
  private static String firstReason(Report.Check check, List<Mark> marks) {
    Report.PropertySummary thrown = check.properties().get(Requirement.NO_EXCEPTION.toString());
    return thrown != null
        ? thrown.reason()
        : marks.stream()
            .filter(mark -> !mark.passed() && mark.status != Status.WITHHELD)
            .min(Comparator.comparing(mark -> mark.status != Status.VIOLATED))
            .map(mark -> mark.requirement + ": " + mark.reason)
            .orElse("");
  }

  private static boolean has(List<Mark> marks, Status status) {
    return marks.stream().anyMatch(mark -> mark.status == status);
  }

  private static String joined(String separator, String... parts) {
    return Stream.of(parts).filter(part -> !part.isEmpty()).collect(Collectors.joining(separator));
  }
}
