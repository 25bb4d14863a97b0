package lamport.load;

import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;
import javax.tools.Diagnostic;
import javax.tools.JavaFileObject;

/** Words the compiler's errors. The first line after the heading is the likeliest cause. */
final class CompileErrors {
  private static final int MOST_ERRORS = 10;

  /** The characters shown on each side of an error. */
  private static final int CONTEXT = 80;

  /** What decoding puts in the place of bytes that are not UTF-8. */
  private static final char NOT_UTF_8 = '\uFFFD';

  private static final Pattern MISSING_IMPORT =
      Pattern.compile("symbol: +class (MutexProcess|Network|Clocked)\\b");

  private CompileErrors() {}

  static BadInput of(String cause) {
    return new BadInput(BadInput.Kind.DOES_NOT_COMPILE, "the code does not compile:\n" + cause);
  }

  /** Takes the sources' texts by their names. */
  static BadInput of(
      List<Diagnostic<? extends JavaFileObject>> errors, Map<String, String> sources) {
    String text =
        String.join(
            "\n", errors.stream().limit(MOST_ERRORS).map(one -> error(one, sources)).toList());
    return of(
        MISSING_IMPORT.matcher(text).find()
            ? text + "\nThe interfaces need this line at the top: import lamport.model.*;"
            : text);
  }

  private static String error(
      Diagnostic<? extends JavaFileObject> error, Map<String, String> sources) {
    JavaFileObject source = error.getSource();
    String message = error.getMessage(Locale.ROOT);
    if (source == null) {
      return message;
    }
    String text = sources.getOrDefault(source.getName(), "");
    String excerpt = excerpt(text, (int) error.getPosition());
    boolean isEncoding =
        excerpt.indexOf(NOT_UTF_8) >= 0
            && String.valueOf(error.getCode())
                .matches(".*(illegal\\.char|char\\.lit|duplicate\\.case\\.label)");
    return source.getName()
        + ":"
        + error.getLineNumber()
        + ": "
        + (isEncoding ? "the file's encoding is not UTF-8; save it as UTF-8" : message)
        + excerpt;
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
    return "\n    "
        + (before + after).replace('\t', ' ')
        + "\n    "
        + " ".repeat(before.length())
        + "^";
  }
}
