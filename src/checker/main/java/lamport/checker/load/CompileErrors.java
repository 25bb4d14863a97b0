package lamport.checker.load;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;
import javax.tools.Diagnostic;
import javax.tools.JavaFileObject;
import lamport.io.BadInput;
import lamport.io.Text;

/** Words the compiler's errors. */
final class CompileErrors {
  private static final String HEADING = "the code does not compile:";
  private static final int MOST_ERRORS = 10;

  /** The characters shown on each side of an error. */
  private static final int CONTEXT = 80;

  /** What decoding puts in the place of bytes that are not UTF-8. */
  private static final char NOT_UTF_8 = '\uFFFD';

  private static final Pattern MISSING_IMPORT =
      Pattern.compile(
          "symbol: +class (MutexProcess|BroadcastProcess|LogicalClock|Network|Clocked|Timed|Invariant|Reachable|GlobalState)\\b");

  private static final Pattern CAUSED_BY_A_CHARACTER =
      Pattern.compile(".*(illegal\\.char|char\\.lit|duplicate\\.case\\.label)");

  /** Those that IDEs and project templates bring along. */
  private static final Pattern MISSING_LIBRARY =
      Pattern.compile(
          "package (junit|lombok|jakarta|javax\\.annotation|com\\.google|org\\.(junit|testng|assertj"
              + "|hamcrest|jetbrains|jspecify|eclipse|slf4j|apache))\\b.* does not exist");

  private CompileErrors() {}

  static BadInput of(BadInput.Kind kind, String cause) {
    return of(kind, cause, cause);
  }

  static BadInput ofJml(String error) {
    String heading = "the JML has an error:";
    return new BadInput(
        BadInput.Kind.DOES_NOT_COMPILE,
        heading + "\n" + error,
        heading + " " + Text.head(error),
        null);
  }

  private static BadInput of(BadInput.Kind kind, String all, String first) {
    return new BadInput(kind, HEADING + "\n" + all, HEADING + " " + Text.head(first), null);
  }

  /**
   * Takes the sources' texts by their names. Another encoding or a missing library is left to a
   * person, since the code may well have compiled for its author.
   */
  static BadInput of(
      List<Diagnostic<? extends JavaFileObject>> errors, Map<String, String> sources) {
    BadInput.Kind kind = BadInput.Kind.DOES_NOT_COMPILE;
    List<String> lines = new ArrayList<>();
    String first = "";
    for (Diagnostic<? extends JavaFileObject> error :
        errors.subList(0, Math.min(errors.size(), MOST_ERRORS))) {
      JavaFileObject source = error.getSource();
      String message = error.getMessage(Locale.ROOT);
      if (source == null) {
        return of(BadInput.Kind.ENVIRONMENT, message);
      }
      String excerpt =
          excerpt(sources.getOrDefault(source.getName(), ""), (int) error.getPosition());
      String code = String.valueOf(error.getCode());
      if (excerpt.indexOf(NOT_UTF_8) >= 0 && CAUSED_BY_A_CHARACTER.matcher(code).matches()) {
        kind = BadInput.Kind.NEEDS_REVIEW;
        message = "the file's encoding is not UTF-8; save it as UTF-8";
      } else if (MISSING_LIBRARY.matcher(message).matches()) {
        kind = BadInput.Kind.NEEDS_REVIEW;
        message += "; put the library's jar beside the sources, or do without it";
      }
      String placed = source.getName() + ":" + error.getLineNumber() + ": " + message;
      first = lines.isEmpty() ? placed : first;
      lines.add(placed + excerpt);
    }
    if (lines.stream().anyMatch(MISSING_IMPORT.asPredicate())) {
      lines.add("The interfaces need this line at the top: import lamport.model.*;");
    }
    return of(kind, String.join("\n", lines), first);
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
