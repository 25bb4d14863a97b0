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
    ENVIRONMENT
  }

  public final Kind kind;

  /** The message without the code that it quotes. */
  public final String summary;

  public BadInput(String message) {
    this(Kind.INVALID, message);
  }

  public BadInput(String message, Throwable cause) {
    this(Kind.INVALID, message, cause);
  }

  public BadInput(Kind kind, String message) {
    this(kind, message, message, null);
  }

  public BadInput(Kind kind, String message, Throwable cause) {
    this(kind, message, message, cause);
  }

  public BadInput(Kind kind, String message, String summary, @Nullable Throwable cause) {
    super(message, cause);
    this.kind = kind;
    this.summary = summary;
  }
}
