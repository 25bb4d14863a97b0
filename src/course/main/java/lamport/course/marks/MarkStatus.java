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

  public static MarkStatus of(Verdict verdict) {
    return valueOf(verdict.name());
  }

  @Override
  public String toString() {
    return name().toLowerCase(Locale.ROOT).replace('_', '-');
  }
}
