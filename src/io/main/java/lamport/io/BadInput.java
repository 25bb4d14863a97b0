package lamport.io;

import org.checkerframework.checker.nullness.qual.Nullable;

/** Something that the user gave cannot be used. The message says what, where, and what to do. */
public final class BadInput extends RuntimeException {
  /** Grading tells these apart, since only some are the author's fault. */
  public enum Kind {
    INVALID,
    DOES_NOT_COMPILE,
    /** It may be sound, but a person must unpack, convert or complete it, or choose from it. */
    NEEDS_REVIEW,
    /** The machine is at fault: a file cannot be read, or there is no compiler. */
    ENVIRONMENT,
    /** The protocol does something that no check could soundly judge. */
    REFUSED,
    /** Memory or time ran out before there was anything to report. */
    LIMIT
  }

  public final Failure failure;

  public BadInput(String message) {
    this(Kind.INVALID, message);
  }

  public BadInput(String message, Throwable cause) {
    this(Kind.INVALID, message, cause);
  }

  public BadInput(Kind kind, String message) {
    this(new Failure(kind, message), null);
  }

  public BadInput(Kind kind, String message, Throwable cause) {
    this(new Failure(kind, message), cause);
  }

  public BadInput(Failure failure, @Nullable Throwable cause) {
    super(failure.message(), cause);
    this.failure = failure;
  }
}
