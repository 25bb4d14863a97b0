package lamport.cli;

import java.io.PrintWriter;
import java.util.Locale;
import java.util.function.Supplier;
import lamport.checker.check.CheckResult;
import lamport.checker.check.Observer;
import lamport.checker.check.Stage;
import lamport.checker.search.Control;

/** One line on a terminal that is rewritten as a long job goes on. Elsewhere it shows nothing. */
class Progress implements Observer {
  private static final String CLEAR_LINE = "\r\033[K";
  private static final double QUIET_SECONDS = 1;

  private final PrintWriter err;
  private final boolean onTerminal;
  private boolean shown;
  private boolean isSampling;

  Progress(PrintWriter err) {
    this.err = err;
    // Java cannot ask about standard error alone, so the launcher tells.
    String told = System.getProperty("lamport.terminal");
    onTerminal = told != null ? Boolean.parseBoolean(told) : hasConsole();
  }

  @Override
  public void started(Stage stage) {
    isSampling = stage.kind() == Stage.StageKind.SAMPLED;
  }

  @Override
  public void searching(Control control, double seconds) {
    if (!onTerminal || seconds < QUIET_SECONDS) {
      return;
    }
    long states = control.states();
    long megabytes = (Runtime.getRuntime().totalMemory() - Runtime.getRuntime().freeMemory()) >> 20;
    show(
        isSampling
            ? String.format(
                Locale.ROOT, "%,d runs, %,d steps, %.0f s", control.depth(), states, seconds)
            : String.format(
                Locale.ROOT,
                "%,d states, %,.0f a second, depth %d, %,d MB, %.0f s",
                states,
                states / seconds,
                control.depth(),
                megabytes,
                seconds));
  }

  @Override
  public void searchingWithJpf(long states, long expected, double seconds) {
    if (onTerminal) {
      show(
          String.format(
              Locale.ROOT,
              "Java PathFinder: %,d of about %,d states, %.0f s",
              states,
              expected,
              seconds));
    }
  }

  /** Runs a check, and leaves no line behind however that ends. */
  CheckResult of(Supplier<CheckResult> check) {
    try {
      return check.get();
    } finally {
      clear();
    }
  }

  private synchronized void show(String line) {
    err.print(CLEAR_LINE + line);
    err.flush();
    shown = true;
  }

  synchronized void clear() {
    if (shown) {
      err.print(CLEAR_LINE);
      err.flush();
      shown = false;
    }
  }

  @SuppressWarnings("SystemConsoleNull") // On JDK 17 null is the only sign that there is none.
  private static boolean hasConsole() {
    return System.console() != null;
  }
}
