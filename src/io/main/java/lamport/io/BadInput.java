package lamport.io;

import org.checkerframework.checker.nullness.qual.Nullable;

/** Something that the user gave cannot be used. The message says what, where, and what to do. */
public final class BadInput extends RuntimeException {
  public final Failure failure;

  public BadInput(String message) {
    this(FailureKind.INVALID, message);
  }

  public BadInput(String message, Throwable cause) {
    this(FailureKind.INVALID, message, cause);
  }

  public BadInput(FailureKind kind, String message) {
    this(new Failure(kind, message), null);
  }

  public BadInput(FailureKind kind, String message, Throwable cause) {
    this(new Failure(kind, message), cause);
  }

  public BadInput(Failure failure, @Nullable Throwable cause) {
    super(failure.message(), cause);
    this.failure = failure;
  }
}
