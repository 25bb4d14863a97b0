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
 * @param message all that the terminal prints
 * @param summary the message without the code that it quotes
 * @param heading what the errors have in common; the whole message if there are none
 */
public record Failure(
    BadInput.Kind kind, String message, String summary, String heading, List<SourceError> errors) {
  private static final String REFUSED = "this protocol cannot be checked:";
  private static final String INTERNAL = "internal error; please report it, with what follows\n";

  public Failure(BadInput.Kind kind, String message) {
    this(kind, message, message);
  }

  public Failure(BadInput.Kind kind, String message, String summary) {
    this(kind, message, summary, message, List.of());
  }

  public static Failure of(Throwable cause) {
    String message = String.valueOf(cause.getMessage());
    if (cause instanceof BadInput bad) {
      return bad.failure;
    } else if (cause instanceof Refusal) {
      // A refusal may quote the bytecode verifier, which the summary leaves out.
      String all = REFUSED + " " + message;
      return new Failure(
          BadInput.Kind.REFUSED, all, Text.head(all), REFUSED + "\n" + message, List.of());
    } else if (cause instanceof OutOfMemoryError) {
      return new Failure(BadInput.Kind.LIMIT, "memory ran out, so the result is unknown");
    } else if (cause instanceof UncheckedIOException) {
      return new Failure(BadInput.Kind.ENVIRONMENT, message);
    }
    StringWriter stack = new StringWriter();
    cause.printStackTrace(new PrintWriter(stack));
    return new Failure(BadInput.Kind.ENVIRONMENT, INTERNAL + stack, INTERNAL + cause);
  }

  /** The message, made safe for a terminal. */
  public String printed() {
    return message.lines().map(Text::plain).collect(Collectors.joining("\n"));
  }

  /** The same errors as another kind of failure, with some words before them. */
  public Failure as(BadInput.Kind other, String before) {
    return new Failure(other, before + message, before + summary, before + heading, errors);
  }
}
