package lamport.cli;

import lamport.io.BadInput;
import org.checkerframework.checker.nullness.qual.Nullable;
import picocli.CommandLine.Option;

/** What a search may use. */
final class LimitOptions {
  private static final int MOST_THREADS = 1024;

  @Option(
      names = "--threads",
      order = 31,
      paramLabel = "T",
      description = "By default, one per core.")
  int threads = Runtime.getRuntime().availableProcessors();

  @Option(
      names = "--time-limit",
      order = 33,
      paramLabel = "SECONDS",
      description = "Give up after this long.")
  @Nullable Double seconds;

  int threads() {
    if (threads < 1 || threads > MOST_THREADS) {
      throw new BadInput("--threads takes a whole number from 1 to " + MOST_THREADS);
    }
    return threads;
  }

  double secondsOr(double otherwise) {
    Double given = seconds;
    if (given != null && !(given > 0)) {
      throw new BadInput("--time-limit takes a number of seconds above 0");
    }
    return given == null ? otherwise : given;
  }
}
