package lamport.course.grade;

import java.util.List;
import lamport.course.marks.MarkStatus;
import lamport.course.request.Answer;
import lamport.io.Failure;
import org.checkerframework.checker.nullness.qual.Nullable;

/**
 * How the check of one submission ended: with an answer, or else with a failure.
 *
 * @param notes the notes that the check printed
 * @param outOfTime whether its CPU time was used up
 */
public record CheckOutcome(
    @Nullable Answer answer, @Nullable Failure failure, List<String> notes, boolean outOfTime) {
  static CheckOutcome failed(Failure failure) {
    return new CheckOutcome(null, failure, List.of(), false);
  }

  /** Returns the status that corresponds to the failure, or null if there is an answer. */
  @Nullable MarkStatus failedStatus() {
    if (failure == null) {
      return null;
    }
    return switch (failure.kind()) {
      case DOES_NOT_COMPILE -> MarkStatus.DOES_NOT_COMPILE;
      case REFUSED -> MarkStatus.REFUSED;
      case INVALID -> MarkStatus.BAD_INPUT;
      case LIMIT -> MarkStatus.UNKNOWN;
      case NEEDS_REVIEW -> MarkStatus.NEEDS_REVIEW;
      case ENVIRONMENT -> MarkStatus.NOT_GRADED;
    };
  }

  /**
   * Returns whether the outcome can be scored. It cannot if the machine failed or a person must
   * review the work.
   */
  boolean earnsAScore() {
    return failedStatus() != MarkStatus.NOT_GRADED && failedStatus() != MarkStatus.NEEDS_REVIEW;
  }
}
