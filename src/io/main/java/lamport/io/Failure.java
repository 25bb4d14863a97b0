package lamport.io;

import java.io.PrintWriter;
import java.io.StringWriter;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.stream.Collectors;
import lamport.semantics.Refusal;

/**
 * Why a request has no result. The terminal, the grader and the workbench all report this.
 *
 * @param message the full text, as the terminal prints it
 * @param summary the message without the code that it quotes
 * @param heading the text above the list of errors; the whole message if there are no errors
 */
public record Failure(
    FailureKind kind, String message, String summary, String heading, List<SourceError> errors) {
  private static final String REFUSED = "this protocol cannot be checked:";
  private static final String INTERNAL = "internal error; please report it, with what follows\n";

  public Failure(FailureKind kind, String message) {
    this(kind, message, message);
  }

  public Failure(FailureKind kind, String message, String summary) {
    this(kind, message, summary, message, List.of());
  }

  public static Failure of(Throwable cause) {
    String message = String.valueOf(cause.getMessage());
    if (cause instanceof BadInput bad) {
      return bad.failure;
    } else if (cause instanceof Refusal refusal) {
      return ofRefusal(refusal);
    } else if (cause instanceof OutOfMemoryError) {
      return new Failure(FailureKind.LIMIT, "memory ran out, so the result is unknown");
    } else if (cause instanceof UncheckedIOException) {
      return new Failure(FailureKind.ENVIRONMENT, message);
    }
    StringWriter stack = new StringWriter();
    cause.printStackTrace(new PrintWriter(stack));
    return new Failure(FailureKind.ENVIRONMENT, INTERNAL + stack, INTERNAL + cause);
  }

  /** A refusal may quote the bytecode verifier, which the summary leaves out. */
  private static Failure ofRefusal(Refusal refusal) {
    String message = REFUSED + " " + refusal.getMessage();
    StackTraceElement place = refusal.place;
    String file = place == null || place.getLineNumber() < 1 ? null : place.getFileName();
    List<SourceError> errors =
        place == null || file == null
            ? List.of()
            : List.of(new SourceError(file, place.getLineNumber(), -1, refusal.causeAndWayOut));
    String heading = errors.isEmpty() ? REFUSED + "\n" + refusal.getMessage() : REFUSED;
    return new Failure(FailureKind.REFUSED, message, Text.head(message), heading, errors);
  }

  /** The message, made safe for a terminal. */
  public String printed() {
    return message.lines().map(Text::plain).collect(Collectors.joining("\n"));
  }

  /** Returns a copy of another kind, with a prefix before its texts. */
  public Failure as(FailureKind other, String before) {
    return new Failure(other, before + message, before + summary, before + heading, errors);
  }
}
