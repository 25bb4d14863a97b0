package lamport.io.child;

import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import lamport.io.Locations;

/**
 * Runs a command of this tool, with {@code --json}, in a JVM of its own. It limits CPU time and not
 * the time of day, and needs no temporary file, so the outcome does not depend on the machine's
 * load.
 */
public final class ChildTool {
  private static final int POLL_MILLIS = 200;

  /** For starting, compiling and writing up. */
  private static final int CPU_SECONDS_OF_GRACE = 25;

  /** A child that gets under a second of CPU time in five minutes of polls has hung. */
  private static final int MOST_IDLE_POLLS = 1500;

  private static final int MOST_BYTES = 32 << 20;
  private static final int MOST_LINES_SHOWN = 12;

  /** A process that a signal ends has this status plus the signal's number. */
  private static final int SIGNAL_OFFSET = 128;

  private ChildTool() {}

  /**
   * Runs the command to its end.
   *
   * @param folder the child's working directory
   * @param cpuSeconds after this much searching, the command reports what it has
   */
  public static ChildResult run(
      List<String> jvmOptions, Path folder, List<String> arguments, double cpuSeconds) {
    List<String> all = new ArrayList<>(List.of("" + cpuSeconds, arguments.get(0), "--json"));
    all.addAll(arguments.subList(1, arguments.size()));
    try {
      Process child =
          ChildJvm.of(options(jvmOptions), Locations.ofTool(), "lamport.cli.ChildMain", all)
              .directory(folder.toAbsolutePath().toFile())
              .redirectErrorStream(true)
              .start();
      try {
        return outcomeOf(child, cpuSeconds);
      } finally {
        child.destroyForcibly().onExit().join();
      }
    } catch (IOException | ExecutionException e) {
      return ChildResult.failed("the check could not run: " + e.getMessage());
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      return ChildResult.failed("the check was interrupted");
    }
  }

  private static List<String> options(List<String> jvmOptions) {
    List<String> options = new ArrayList<>(List.of("-Dlamport.terminal=false"));
    // The launcher's archive of parsed classes shortens a child's start-up too.
    JvmSettings.ofThisJvm().stream()
        .filter(option -> option.startsWith("-XX:SharedArchiveFile="))
        .forEach(options::add);
    options.addAll(jvmOptions);
    return JvmSettings.followedBy(options);
  }

  private static ChildResult outcomeOf(Process child, double cpuSeconds)
      throws InterruptedException, ExecutionException {
    FutureTask<byte[]> output =
        new FutureTask<>(() -> child.getInputStream().readNBytes(MOST_BYTES));
    Thread reader = new Thread(output, "child-output");
    reader.setDaemon(true);
    reader.start();
    double lastProgress = 0;
    int idlePolls = 0;
    while (!child.waitFor(POLL_MILLIS, TimeUnit.MILLISECONDS)) {
      double used = child.info().totalCpuDuration().orElse(Duration.ZERO).toMillis() / 1e3;
      // The child's own limit leaves out the collector and the JIT compiler, and this one does not.
      if (used > 2 * cpuSeconds + CPU_SECONDS_OF_GRACE) {
        return ChildResult.of(ChildResult.Kind.LIMIT, "", "", List.of(), true);
      } else if (used >= lastProgress + 1) {
        lastProgress = used;
        idlePolls = 0;
      } else if (++idlePolls > MOST_IDLE_POLLS
          && Double.isFinite(cpuSeconds)
          && child.children().findAny().isEmpty()) { // It may wait for the provers, under a limit.
        return ChildResult.failed("the check's JVM stopped making progress");
      }
    }
    String text = new String(output.get(), StandardCharsets.UTF_8);
    // The JVM may print lines of its own, as it does for JAVA_TOOL_OPTIONS.
    return text.lines()
        .flatMap(line -> ChildResult.parse(line).stream())
        .findFirst()
        .orElseGet(() -> died(child.exitValue(), text));
  }

  private static ChildResult died(int status, String output) {
    return ChildResult.failed(
        status > SIGNAL_OFFSET
            ? "the check's JVM was ended by signal " + (status - SIGNAL_OFFSET)
            : "the check's JVM ended with status " + status + " and no result",
        String.join("\n", output.lines().limit(MOST_LINES_SHOWN).toList()));
  }
}
