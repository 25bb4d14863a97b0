package lamport.course.grade;

import java.util.Comparator;
import java.util.Objects;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import lamport.checker.check.Verdict;
import lamport.course.marks.MarkStatus;
import lamport.course.marks.Scorecard;
import lamport.course.request.Answer;
import lamport.io.Failure;

/**
 * One submission's result.
 *
 * @param scorecard without marks if it has no score, which is not the same as a score of 0
 * @param report the text that the check printed
 * @param isReused whether the outcome was taken from an earlier grading
 * @param isCutShort whether a limit was reached before some property was decided
 */
public record Grade(
    String student,
    MarkStatus status,
    Scorecard scorecard,
    String note,
    String report,
    boolean isReused,
    boolean isCutShort) {
  static final String OUT_OF_TIME = "the check used up its CPU time (--time-limit)";

  private static final int MOST_LINES_IN_A_NOTE = 4;

  static Grade of(StudentWork entry, CheckOutcome outcome, boolean isReused, Rubric rubric) {
    Answer answer = outcome.answer();
    if (answer == null) {
      return ofFailure(entry, outcome, isReused, rubric);
    }
    Scorecard card = rubric.weigh(answer.scorecard());
    boolean isCutShort =
        card.has(MarkStatus.UNKNOWN) && (outcome.outOfTime() || answer.reachedALimit());
    String limit = isCutShort && outcome.outOfTime() ? OUT_OF_TIME : "";
    String note = joined("; ", limit, firstReason(answer), brief(outcome, ""), entry.remark());
    String report =
        joined(
            "\n\n",
            entry.remark(),
            limit,
            String.join("\n", outcome.notes()),
            answer.printed().stripTrailing());
    return new Grade(
        entry.student(), statusOf(answer), card, note, report + "\n", isReused, isCutShort);
  }

  private static Grade ofFailure(
      StudentWork entry, CheckOutcome outcome, boolean isReused, Rubric rubric) {
    Failure failure = Objects.requireNonNull(outcome.failure());
    MarkStatus status = Objects.requireNonNull(outcome.failedStatus());
    String why = brief(outcome, failure.summary());
    Scorecard card = outcome.earnsAScore() ? rubric.all(status, why) : Scorecard.NONE;
    String report =
        joined("\n\n", entry.remark(), String.join("\n", outcome.notes()), failure.printed());
    return new Grade(
        entry.student(),
        status,
        card,
        joined("; ", why, entry.remark()),
        report + "\n",
        isReused,
        status == MarkStatus.UNKNOWN);
  }

  public boolean hasScore() {
    return !scorecard.marks().isEmpty();
  }

  private static MarkStatus statusOf(Answer answer) {
    Scorecard card = answer.scorecard();
    if (card.has(MarkStatus.BORROWED)) {
      return MarkStatus.BORROWED;
    } else if (card.has(MarkStatus.ALTERED)) {
      return MarkStatus.ALTERED;
    } else if (answer.verdict() == Verdict.VIOLATED) {
      return MarkStatus.VIOLATED;
    }
    return Stream.of(
            MarkStatus.UNKNOWN,
            MarkStatus.NOT_STATED,
            MarkStatus.TOO_WEAK,
            MarkStatus.EMPTY,
            MarkStatus.NOT_PROVED)
        .filter(card::has)
        .findFirst()
        .orElse(MarkStatus.of(answer.verdict()));
  }

  /**
   * Returns the main reason for lost points. An exception comes first, because it leaves the other
   * properties undecided, and a violation comes next.
   */
  private static String firstReason(Answer answer) {
    return !answer.thrown().isEmpty()
        ? answer.thrown()
        : answer.scorecard().marks().stream()
            .filter(mark -> !mark.passed() && mark.status() != MarkStatus.WITHHELD)
            .min(Comparator.comparing(mark -> mark.status() != MarkStatus.VIOLATED))
            .map(mark -> mark.property() + ": " + mark.reason())
            .orElse("");
  }

  /** Joins the first few lines of the notes and of the failure into one line. */
  private static String brief(CheckOutcome outcome, String failure) {
    return Stream.concat(outcome.notes().stream(), failure.lines())
        .limit(MOST_LINES_IN_A_NOTE)
        .map(String::strip)
        .collect(Collectors.joining("; "));
  }

  private static String joined(String separator, String... parts) {
    return Stream.of(parts).filter(part -> !part.isEmpty()).collect(Collectors.joining(separator));
  }
}
