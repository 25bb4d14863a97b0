package lamport.checker.load;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;
import javax.tools.Diagnostic;
import javax.tools.JavaFileObject;
import lamport.io.BadInput;
import lamport.io.Failure;
import lamport.io.FailureKind;
import lamport.io.SourceError;
import lamport.io.Text;

/** Turns errors in the user's source into a {@link BadInput} that tells where they are. */
final class CompileErrors {
  private static final String HEADING = "the code does not compile:";
  private static final String IMPORT_HINT =
      "The interfaces need this line at the top: import lamport.model.*;";
  private static final int MOST_ERRORS = 10;

  /** The characters shown on each side of an error. */
  private static final int CONTEXT = 80;

  /** What decoding puts in the place of bytes that are not UTF-8. */
  private static final char NOT_UTF_8 = '\uFFFD';

  private static final Pattern MISSING_IMPORT =
      Pattern.compile(
          "symbol: +class (MutexProcess|BroadcastProcess|ProtocolProcess|LocalAction|Durable|Eventually|LogicalClock|Network|Clocked|Timed|Invariant|Reachable|GlobalState)\\b");

  private static final Pattern CAUSED_BY_A_CHARACTER =
      Pattern.compile(".*(illegal\\.char|char\\.lit|duplicate\\.case\\.label)");

  /**
   * Matches javac's error for a missing library of the kind that IDEs and project templates add.
   */
  private static final Pattern MISSING_LIBRARY =
      Pattern.compile(
          "package (junit|lombok|jakarta|javax\\.annotation|com\\.google|org\\.(junit|testng|assertj"
              + "|hamcrest|jetbrains|jspecify|eclipse|slf4j|apache))\\b.* does not exist");

  private CompileErrors() {}

  static BadInput of(FailureKind kind, String cause) {
    return of(kind, HEADING, cause, List.of());
  }

  static BadInput ofJml(String message, List<SourceError> errors) {
    return of(FailureKind.DOES_NOT_COMPILE, "the JML has an error:", message, errors);
  }

  /** An error at one line. The terminal prints it alone; the workbench adds the heading. */
  static BadInput at(FailureKind kind, String heading, SourceError error) {
    String message = error.toString();
    return new BadInput(new Failure(kind, message, message, heading, List.of(error)), null);
  }

  private static BadInput of(
      FailureKind kind, String heading, String text, List<SourceError> errors) {
    String message = heading + "\n" + text;
    String summary = heading + " " + Text.head(errors.isEmpty() ? text : errors.get(0).toString());
    return new BadInput(
        new Failure(kind, message, summary, errors.isEmpty() ? message : heading, errors), null);
  }

  /**
   * Reports javac's errors. A wrong encoding or a missing library is left for a person to review,
   * because the code may well have compiled for its author.
   *
   * @param sources the texts that were compiled, by file name
   */
  static BadInput of(
      List<Diagnostic<? extends JavaFileObject>> errors, Map<String, String> sources) {
    FailureKind kind = FailureKind.DOES_NOT_COMPILE;
    List<String> lines = new ArrayList<>();
    List<SourceError> placed = new ArrayList<>();
    for (Diagnostic<? extends JavaFileObject> error :
        errors.subList(0, Math.min(errors.size(), MOST_ERRORS))) {
      JavaFileObject source = error.getSource();
      String message = error.getMessage(Locale.ROOT);
      if (source == null) {
        return of(FailureKind.ENVIRONMENT, message);
      }
      String text = sources.getOrDefault(source.getName(), "");
      int position = (int) error.getPosition();
      String excerpt = excerpt(text, position);
      String code = String.valueOf(error.getCode());
      if (excerpt.indexOf(NOT_UTF_8) >= 0 && CAUSED_BY_A_CHARACTER.matcher(code).matches()) {
        kind = FailureKind.NEEDS_REVIEW;
        message = "the file's encoding is not UTF-8; save it as UTF-8";
      } else if (MISSING_LIBRARY.matcher(message).matches()) {
        kind = FailureKind.NEEDS_REVIEW;
        message += "; put the library's jar beside the sources, or do without it";
      }
      int lineBreak =
          Math.max(text.lastIndexOf('\n', position - 1), text.lastIndexOf('\r', position - 1));
      int column = excerpt.isEmpty() ? -1 : position - lineBreak - 1;
      placed.add(new SourceError(source.getName(), (int) error.getLineNumber(), column, message));
      lines.add(placed.get(placed.size() - 1) + excerpt);
    }
    if (placed.stream().map(SourceError::message).anyMatch(MISSING_IMPORT.asPredicate())) {
      SourceError last = placed.remove(placed.size() - 1);
      placed.add(
          new SourceError(
              last.file(), last.line(), last.column(), last.message() + "\n" + IMPORT_HINT));
      lines.add(IMPORT_HINT);
    }
    return of(kind, HEADING, String.join("\n", lines), placed);
  }

  /** The line around a position, with a caret under it. */
  private static String excerpt(String text, int position) {
    if (position < 0 || position > text.length()) {
      return "";
    }
    String before =
        text.substring(Math.max(0, position - CONTEXT), position)
            .replaceFirst("(?s).*\\R", "")
            .stripLeading();
    String after =
        text.substring(position, Math.min(text.length(), position + CONTEXT))
            .replaceFirst("(?s)\\R.*", "");
    String line = (before + after).replace('\t', ' ');
    return "\n    " + line + "\n    " + " ".repeat(before.length()) + "^";
  }
}
