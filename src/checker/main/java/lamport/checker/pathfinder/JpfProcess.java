package lamport.checker.pathfinder;

import java.io.BufferedReader;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.TimeUnit;
import java.util.function.Predicate;
import java.util.stream.Stream;
import lamport.checker.search.Control;
import lamport.io.Locations;
import lamport.io.Threads;
import lamport.io.child.ChildJvm;
import lamport.io.child.ParentWatchdog;
import lamport.io.child.TemporaryFolder;

/**
 * One run of jpf-core, in a child JVM. It gets a folder of its own and names its files from there,
 * since JPF splits a path at commas, and reads any jpf.properties above its working folder.
 */
final class JpfProcess {
  private static final List<String> JVM_OPTIONS =
      List.of(
          "-ea",
          "--add-opens=java.base/jdk.internal.misc=ALL-UNNAMED",
          "--add-opens=java.base/java.lang=ALL-UNNAMED",
          "--add-opens=java.base/java.util=ALL-UNNAMED",
          "-XX:+UseSerialGC",
          "-Xmn64m",
          "-XX:+ExitOnOutOfMemoryError");

  /**
   * JPF gets an empty file of this name, so that the user's own extensions and listeners cannot
   * affect the verdict.
   */
  private static final String SITE = "site.properties";

  private static final List<String> SETTINGS =
      List.of(
          "+site=" + SITE,
          // A step of the protocol must not be split into several transitions.
          "+vm.max_transition_length=" + Integer.MAX_VALUE,
          "+report.console.property_violation=error",
          "+report.console.constraint=constraint");

  private static final int KILLED_BY_CTRL_C = 130;

  private JpfProcess() {}

  /**
   * Runs to the end, or until the control is stopped.
   *
   * @param log sees each line of output first, and returns whether it has consumed the line
   */
  static JpfReport run(
      JpfHome home,
      List<String> jvmOptions,
      Map<String, byte[]> files,
      List<String> arguments,
      Predicate<String> log,
      Control control) {
    try (TemporaryFolder scratch = TemporaryFolder.create()) {
      Files.createFile(scratch.folder().resolve(SITE));
      for (Map.Entry<String, byte[]> file : files.entrySet()) {
        Files.write(scratch.folder().resolve(file.getKey()), file.getValue());
      }
      List<String> options = Stream.concat(JVM_OPTIONS.stream(), jvmOptions.stream()).toList();
      List<String> all = Stream.concat(SETTINGS.stream(), arguments.stream()).toList();
      List<Path> classPath = new ArrayList<>(List.of(home.launcher()));
      classPath.addAll(Locations.of(ParentWatchdog.class));
      Process child =
          ChildJvm.of(options, classPath, "gov.nasa.jpf.tool.RunJPF", all)
              .directory(scratch.folder().toFile())
              .redirectErrorStream(true)
              .start();
      try {
        Threads.worker(() -> killWhenStopped(child, control)).start();
        JpfReport report = follow(child, log);
        // Ctrl-C reaches the child too, which may exit before this JVM has noticed the signal.
        report.interrupted =
            !report.isFinished() && child.onExit().join().exitValue() == KILLED_BY_CTRL_C;
        return report;
      } finally {
        child.destroyForcibly().onExit().join();
      }
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private static JpfReport follow(Process child, Predicate<String> log) {
    JpfReport report = new JpfReport();
    try (BufferedReader lines = child.inputReader(StandardCharsets.UTF_8)) {
      for (String line = lines.readLine(); line != null; line = lines.readLine()) {
        if (!log.test(line)) {
          report.read(line);
        }
        if (report.isFinished()) {
          break;
        }
      }
    } catch (IOException e) {
      // Killing the child closes its output. The report is then unfinished, and so cannot count as
      // a pass.
    }
    return report;
  }

  private static void killWhenStopped(Process child, Control control) {
    try {
      while (!child.waitFor(100, TimeUnit.MILLISECONDS)) {
        if (control.isStopped()) {
          child.destroyForcibly();
        }
      }
    } catch (InterruptedException e) {
      child.destroyForcibly();
    }
  }
}
