package lamport.cli;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import lamport.checker.check.Observer;
import lamport.checker.check.Supervisor;
import lamport.checker.check.Verdict;
import lamport.checker.search.Control;
import lamport.checker.search.Limit;
import lamport.io.BadInput;
import lamport.io.Locations;
import lamport.io.Text;
import lamport.io.child.ChildJvm;
import lamport.io.child.ProverJar;
import lamport.io.child.ProverOutcome;
import lamport.io.child.TemporaryFolder;
import org.checkerframework.checker.nullness.qual.Nullable;

/**
 * Runs the provers in a child JVM, so that the tool links no GPL code and can always stop them. The
 * verdict is the child's last line, and never its exit status, which a crash sets too.
 */
final class ProverProcess {
  static final double DEFAULT_SECONDS = 300;

  private static final String MAIN = "lamport.prover.ProverMain";
  private static final double SECONDS_BETWEEN_NOTES = 3;

  /** The child keeps the limit itself, and gets this much longer to say what it has found. */
  private static final double GRACE = 1.1;

  private static final double GRACE_SECONDS = 5;

  /** A file for the provers. Its role is "java", "invariant" or "protocol". */
  record Source(String role, String name, String text) {}

  private final Consumer<String> notes;
  private final List<String> failed = new ArrayList<>();
  private final List<String> result = new ArrayList<>();
  private final List<String> errors = new ArrayList<>();
  private final List<String> other = new ArrayList<>();
  private volatile String step = "starting";
  private double notedAt;
  private boolean isOutOfTime;

  /** The notes hear of its progress now and then. */
  ProverProcess(Consumer<String> notes) {
    this.notes = notes;
  }

  ProverOutcome run(List<Source> sources, double seconds) {
    try (TemporaryFolder scratch = TemporaryFolder.create()) {
      List<String> arguments = new ArrayList<>(List.of(Double.toString(seconds)));
      for (Source source : sources) {
        Path copy = scratch.folder().resolve("input-" + arguments.size());
        Files.writeString(copy, source.text);
        arguments.addAll(List.of(source.role, source.name, copy.toString()));
      }
      return run(scratch, arguments, seconds);
    } catch (IOException e) {
      throw new BadInput(BadInput.Kind.ENVIRONMENT, "the provers could not run: " + e, e);
    }
  }

  private ProverOutcome run(TemporaryFolder scratch, List<String> arguments, double seconds)
      throws IOException {
    List<Path> classPath = new ArrayList<>(Locations.ofTool());
    classPath.add(ProverJar.require());
    // KeY writes its settings to the home folder, and Z3 unpacks itself into the temporary one.
    List<String> options =
        List.of(
            "-Duser.home=" + scratch.folder(),
            "-Djava.io.tmpdir=" + scratch.folder(),
            "-XX:ErrorFile=" + scratch.folder().resolve("crash.log"),
            "-Dfile.encoding=UTF-8",
            "-Duser.language=en",
            "-XX:+UseSerialGC",
            "-XX:-UsePerfData",
            "-XX:+ExitOnOutOfMemoryError",
            "-Xss64m");
    Process child =
        ChildJvm.of(options, classPath, MAIN, arguments).redirectErrorStream(true).start();
    Control control = new Control(1, Long.MAX_VALUE, Long.MAX_VALUE, Integer.MAX_VALUE);
    try {
      int status =
          Supervisor.run(
              () -> read(child),
              control,
              seconds * GRACE + GRACE_SECONDS,
              watching(child),
              () -> -1);
      return conclude(status, control.reached());
    } finally {
      child.destroyForcibly().onExit().join();
    }
  }

  private Observer watching(Process child) {
    return new Observer() {
      @Override
      public void searching(Control control, double seconds) {
        if (control.isStopped()) {
          child.toHandle().destroyForcibly();
        } else if (seconds >= notedAt + SECONDS_BETWEEN_NOTES && !step.isEmpty()) {
          notes.accept(Math.round(seconds) + " s: " + step);
          notedAt = seconds;
          step = "";
        }
      }
    };
  }

  /** Returns the status, or -1 if the child ends without one. */
  private int read(Process child) {
    try (BufferedReader lines = child.inputReader(StandardCharsets.UTF_8)) {
      for (String line = lines.readLine(); line != null; line = lines.readLine()) {
        String[] words = line.split(" ", 2);
        if (line.matches("status [0-3]")) {
          return Integer.parseInt(words[1]);
        }
        switch (words.length == 2 ? words[0] : "") {
          case "progress" -> step = words[1];
          case "result" -> result.add(words[1]);
          case "failed" -> failed.add(words[1]);
          case "limit" -> isOutOfTime = true;
          case "error" -> errors.add(words[1]);
          default -> other.add(line);
        }
      }
      return -1;
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private ProverOutcome conclude(int status, @Nullable Limit limit) {
    if (status == Commands.BAD_INPUT) {
      throw new BadInput(String.join("\n", errors));
    } else if (status >= 0) {
      StringBuilder text = new StringBuilder();
      for (String line : result) {
        String indent = line.replaceFirst("\\S.*", "");
        text.append(Text.paragraph(Text.plain(line), indent.isEmpty() ? "" : indent + "  "));
      }
      return new ProverOutcome(status, text.toString(), failed, status != 0 && isOutOfTime);
    }
    String why =
        limit == Limit.TIME
            ? "The time ran out; --time-limit gives more."
            : limit != null || other.isEmpty()
                ? "The prover was stopped."
                : "The prover failed: " + Text.plain(Text.head(String.join("\n", other)));
    String text = Text.paragraph("Not proved. " + why, "");
    return new ProverOutcome(Verdict.UNKNOWN.exitStatus, text, List.of(), /* isCutShort= */ true);
  }
}
