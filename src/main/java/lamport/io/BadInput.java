package lamport.io;

/** Something that the user gave cannot be used. The message says what, where, and what to do. */
public final class BadInput extends RuntimeException {
  /** Grading tells these apart, since only some are the author's fault. */
  public enum Kind {
    INVALID,
    DOES_NOT_COMPILE,
    /** It may be sound, but a person must unpack, convert or complete it, or choose from it. */
    NEEDS_REVIEW,
    /** The machine is at fault: a file cannot be read, or there is no compiler. */
    ENVIRONMENT
  }

  public final Kind kind;

  public BadInput(String message) {
    this(Kind.INVALID, message);
  }

  public BadInput(String message, Throwable cause) {
    this(Kind.INVALID, message, cause);
  }

  public BadInput(Kind kind, String message) {
    super(message);
    this.kind = kind;
  }

  public BadInput(Kind kind, String message, Throwable cause) {
    super(message, cause);
    this.kind = kind;
  }
}
