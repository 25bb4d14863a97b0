package lamport.pathfinder;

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
import lamport.child.ChildJvm;
import lamport.child.ParentWatchdog;
import lamport.child.TemporaryFolder;
import lamport.io.Locations;
import lamport.io.Threads;
import lamport.jpf.ProtocolHarness;
import lamport.load.Subject;
import lamport.model.MutexProcess;
import lamport.search.Control;
import lamport.search.Limit;
import lamport.semantics.World;
import org.checkerframework.checker.nullness.qual.Nullable;

/** One run of jpf-core, in a child JVM, on the harness and the protocol's own bytecode. */
final class JpfProcess {
  private static final List<String> JVM_OPTIONS =
      List.of(
          "-ea",
          "--add-opens=java.base/jdk.internal.misc=ALL-UNNAMED",
          "--add-opens=java.base/java.lang=ALL-UNNAMED",
          "--add-opens=java.base/java.util=ALL-UNNAMED",
          "-XX:+UseSerialGC",
          "-Xmn128m",
          "-XX:MaxRAMPercentage=50",
          "-XX:+ExitOnOutOfMemoryError");

  private static final List<String> SETTINGS =
      List.of(
          "+cg.enumerate_random=true",

          // A step must be one transition, or breadth-first would not mean shortest.
          "+vm.max_transition_length=" + Integer.MAX_VALUE,
          // The path's output carries the choices. A trace would keep every instruction.
          "+report.console.property_violation=error,output",
          "+report.console.constraint=constraint",
          "+report.probe_interval=1");

  private static final int KILLED_BY_CTRL_C = 130;

  private JpfProcess() {}

  /** Runs to the end, or until the control is stopped. */
  static JpfReport run(
      JpfHome home,
      Subject subject,
      String search,
      List<String> arguments,
      int maxDepth,
      Control control) {
    try (TemporaryFolder scratch = TemporaryFolder.create()) {
      List<String> all = new ArrayList<>(prepare(home, subject, scratch.folder()));
      all.addAll(SETTINGS);
      all.add("+search.class=" + search);
      all.add("+search.depth_limit=" + maxDepth);
      all.add(ProtocolHarness.class.getName());
      all.add(subject.protocol().type.getName());
      all.add("problem=" + subject.problem().getClass().getName());
      all.addAll(arguments);
      List<Path> classPath = new ArrayList<>(List.of(home.launcher()));
      classPath.addAll(Locations.of(ParentWatchdog.class));
      // JPF reads any jpf.properties above its working folder, so it gets an empty one.
      Process child =
          ChildJvm.of(JVM_OPTIONS, classPath, "gov.nasa.jpf.tool.RunJPF", all)
              .directory(scratch.folder().toFile())
              .redirectErrorStream(true)
              .start();
      try {
        Threads.worker(() -> killWhenStopped(child, control)).start();
        JpfReport report = follow(child, control);
        // Ctrl-C reaches the child too, and it may die of it before this JVM has heard.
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

  private static List<String> prepare(JpfHome home, Subject subject, Path folder)
      throws IOException {
    Path classes = Files.createDirectory(folder.resolve("classes"));
    for (Map.Entry<String, byte[]> type : subject.classes().entrySet()) {
      Path file = classes.resolve(type.getKey().replace('.', '/') + ".class");
      Files.createDirectories(file.resolveSibling(""));
      Files.write(file, type.getValue());
    }
    List<Path> classPath =
        new ArrayList<>(
            Locations.of(ProtocolHarness.class, World.class, MutexProcess.class, Nullable.class));
    classPath.add(classes);
    // A site file of our own, so that the user's extensions and listeners stay out of the verdict.
    Path site = folder.resolve("site.properties");
    String core = home.folder().toString().replace('\\', '/');
    Files.writeString(site, "jpf-core = " + core + "\nextensions = ${jpf-core}\n");
    return List.of("+site=" + site, "+classpath=" + ChildJvm.join(classPath, ";"));
  }

  private static JpfReport follow(Process child, Control control) {
    JpfReport report = new JpfReport();
    try (BufferedReader lines = child.inputReader(StandardCharsets.UTF_8)) {
      for (String line = lines.readLine(); line != null; line = lines.readLine()) {
        report.read(line);
        control.report(report.states, report.maxDepth);
        if (report.states > control.maxStates) {
          control.stop(Limit.STATES);
        }
        if (report.isFinished()) {
          break;
        }
      }
    } catch (IOException e) {
      // Killing the child closes its output. The report is then unfinished, which is no pass.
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
