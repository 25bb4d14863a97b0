package lamport.cli;

import java.io.PrintWriter;
import java.util.concurrent.TimeUnit;
import lamport.io.Progress;
import lamport.io.Text;

/** Prints notes and the progress line on standard error, and records whether Ctrl-C was pressed. */
final class Terminal {
  static final String PREFIX = "lamport: ";

  private static final String CLEAR_LINE = "\r\033[K";

  /** A longer line might wrap, and could then not be rewritten. */
  private static final int WIDTH = 79;

  private static final long QUIET_NANOS = TimeUnit.SECONDS.toNanos(1);

  final PrintWriter err;

  private final boolean showsProgress;
  private volatile boolean isInterrupted;
  private boolean isSearching;
  private long searchStart;
  private boolean isLineShown;

  Terminal(PrintWriter err) {
    this.err = err;
    // Java cannot tell whether standard error is a terminal, so the launcher passes that in.
    String told = System.getProperty("lamport.terminal");
    showsProgress = told != null ? Boolean.parseBoolean(told) : hasConsole();
  }

  /** Asks the command to end. Returns whether it is searching, and so has a result to print. */
  synchronized boolean interrupt() {
    isInterrupted = true;
    return isSearching;
  }

  boolean isInterrupted() {
    return isInterrupted;
  }

  synchronized void note(String text) {
    clearLine();
    err.println(PREFIX + text);
    err.flush();
  }

  /** Updates the progress line. It appears only on a terminal, and only after the first second. */
  synchronized void show(Progress progress) {
    searchStart = isSearching ? searchStart : System.nanoTime();
    isSearching = true;
    long nanos = System.nanoTime() - searchStart;
    if (showsProgress && nanos >= QUIET_NANOS) {
      String stage =
          progress.stages() > 1 ? ", stage " + progress.stage() + " of " + progress.stages() : "";
      String amount = progress.amount().isEmpty() ? "" : ", " + progress.amount();
      String line =
          Text.plain(
              TimeUnit.NANOSECONDS.toSeconds(nanos)
                  + " s"
                  + stage
                  + amount
                  + ": "
                  + progress.title());
      err.print(CLEAR_LINE + line.substring(0, Math.min(WIDTH, line.length())));
      err.flush();
      isLineShown = true;
    }
  }

  synchronized void endProgress() {
    isSearching = false;
    clearLine();
  }

  private void clearLine() {
    if (isLineShown) {
      err.print(CLEAR_LINE);
      err.flush();
      isLineShown = false;
    }
  }

  @SuppressWarnings("SystemConsoleNull") // On JDK 17 null is the only sign that there is none.
  private static boolean hasConsole() {
    return System.console() != null;
  }
}
