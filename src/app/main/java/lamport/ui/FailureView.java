package lamport.ui;

import com.fasterxml.jackson.annotation.JsonUnwrapped;
import java.util.List;
import lamport.io.BadInput;
import lamport.io.Failure;
import lamport.io.SourceError;

/** A {@link Failure} as the page shows it, with the source lines around each error. */
record FailureView(String heading, List<QuotedError> places) {
  private static final int LINES_AROUND = 4;

  /** An error with its surrounding lines, which are empty if the file is not one of the user's. */
  record QuotedError(@JsonUnwrapped SourceError error, int firstLine, List<String> lines) {}

  static FailureView of(Failure failure, WatchedFiles files) {
    return new FailureView(
        failure.heading(), failure.errors().stream().map(error -> quoted(error, files)).toList());
  }

  private static QuotedError quoted(SourceError error, WatchedFiles files) {
    List<String> all = linesOf(error.file(), files);
    int line = error.line();
    if (line < 1 || line > all.size()) {
      return new QuotedError(error, line, List.of());
    }
    int first = Math.max(1, line - LINES_AROUND);
    return new QuotedError(
        error, first, all.subList(first - 1, Math.min(all.size(), line + LINES_AROUND)));
  }

  private static List<String> linesOf(String file, WatchedFiles files) {
    try {
      return files.sourceCalled(file).map(WatchedFiles::read).orElse("").lines().toList();
    } catch (BadInput unreadable) {
      return List.of();
    }
  }
}
