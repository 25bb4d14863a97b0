package lamport.io;

/**
 * Why a request has no result. Grading tells these apart, since only some are the author's fault.
 */
public enum FailureKind {
  INVALID,
  DOES_NOT_COMPILE,
  /**
   * The work may be correct, but a person must first unpack, convert or complete it, or choose
   * among its files.
   */
  NEEDS_REVIEW,
  /** The machine is at fault: a file cannot be read, or there is no compiler. */
  ENVIRONMENT,
  /** The protocol does something that no check could soundly judge. */
  REFUSED,
  /** Memory or time ran out before there was anything to report. */
  LIMIT
}
