package lamport.course.marks;

import java.util.Locale;
import lamport.checker.check.Verdict;

/** A verdict, or why there is none. */
public enum MarkStatus {
  NOT_APPLICABLE,
  HOLDS,
  NO_VIOLATION,
  UNKNOWN,
  VIOLATED,
  /** A vacuous pass, for example because no request is ever granted. */
  EMPTY,
  /** The student has not written a property that the exercise asks for. */
  NOT_STATED,
  /** A student's invariant is not violated where the exercise says that it must be. */
  TOO_WEAK,
  /** The work uses one of the tool's own classes to solve the exercise. */
  BORROWED,
  /** The work has changed a part of the starter that is not editable. */
  ALTERED,
  /** It counts only with another property, which has not earned its points. */
  WITHHELD,
  /** The provers have neither proved nor refuted it. */
  NOT_PROVED,
  DOES_NOT_COMPILE,
  REFUSED,
  BAD_INPUT,
  NEEDS_REVIEW,
  NOT_GRADED;

  public static MarkStatus of(Verdict verdict) {
    return valueOf(verdict.name());
  }

  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT).replace('_', '-');
  }
}
