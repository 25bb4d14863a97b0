package lamport.ui;

import java.io.PrintWriter;
import java.io.StringWriter;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import lamport.io.BadInput;
import lamport.semantics.Refusal;

/**
 * Why something could not be done, cut into the places in the user's source that it names.
 *
 * @param heading what comes before the first place; the whole message if it names none
 */
record Failure(String heading, List<Place> places) {
  private static final int LINES_AROUND = 4;
  private static final String REFUSED = "this protocol cannot be checked:\n";
  private static final Pattern PLACE = Pattern.compile("(?im)^(\\S.*?\\.java):(\\d{1,9}): ");

  /** How the compiler's message ends: a part of the line, and a caret under the error. */
  private static final Pattern CARET =
      Pattern.compile("\\n {4}(.*)\\n {4}( *)\\^$", Pattern.MULTILINE);

  /**
   * One error with the lines around it.
   *
   * @param column from 0, or -1 if it is not known
   * @param lines none if the file is not among the user's
   */
  record Place(
      String file, int line, int column, String message, int firstLine, List<String> lines) {}

  static boolean isUsers(Throwable cause) {
    return cause instanceof BadInput
        || cause instanceof Refusal
        || cause instanceof OutOfMemoryError;
  }

  static Failure of(Throwable cause, WatchedFiles files) {
    String message = String.valueOf(cause.getMessage());
    if (cause instanceof Refusal) {
      message = REFUSED + message;
    } else if (cause instanceof OutOfMemoryError) {
      message = "memory ran out, so the result is unknown";
    } else if (!isUsers(cause)) {
      StringWriter stack = new StringWriter();
      cause.printStackTrace(new PrintWriter(stack));
      message = "internal error; please report it, with what follows\n" + stack;
    }
    return of(message, files);
  }

  /** Takes a message as the command line prints it. */
  static Failure of(String printed, WatchedFiles files) {
    String message = printed.replace(REFUSED.replace('\n', ' '), REFUSED);
    List<MatchResult> found = PLACE.matcher(message).results().toList();
    List<Place> places = new ArrayList<>();
    for (int i = 0; i < found.size(); i++) {
      MatchResult place = found.get(i);
      int end = i + 1 < found.size() ? found.get(i + 1).start() : message.length();
      places.add(
          placeOf(
              String.valueOf(place.group(1)),
              Integer.parseInt(String.valueOf(place.group(2))),
              message.substring(place.end(), end).strip(),
              files));
    }
    return new Failure(
        message.substring(0, found.isEmpty() ? message.length() : found.get(0).start()).strip(),
        places);
  }

  private static Place placeOf(String file, int line, String message, WatchedFiles files) {
    List<String> all = linesOf(file, files);
    if (line < 1 || line > all.size()) {
      return new Place(file, line, -1, message, line, List.of());
    }
    int first = Math.max(1, line - LINES_AROUND);
    List<String> around = all.subList(first - 1, Math.min(all.size(), line + LINES_AROUND));
    Matcher caret = CARET.matcher(message);
    int start =
        caret.find()
            ? all.get(line - 1).replace('\t', ' ').indexOf(String.valueOf(caret.group(1)))
            : -1;
    if (start < 0) {
      return new Place(file, line, -1, message, first, around);
    }
    int column = start + String.valueOf(caret.group(2)).length();
    return new Place(file, line, column, caret.replaceFirst(""), first, around);
  }

  private static List<String> linesOf(String file, WatchedFiles files) {
    try {
      return files.sourceCalled(file).map(WatchedFiles::read).orElse("").lines().toList();
    } catch (BadInput unreadable) {
      return List.of();
    }
  }
}
