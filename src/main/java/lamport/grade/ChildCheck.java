package lamport.grade;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import lamport.child.ChildResult;
import lamport.child.ChildTool;
import lamport.course.Exercise;
import lamport.semantics.Requirement;
import org.checkerframework.checker.nullness.qual.Nullable;

/**
 * Runs {@code lamport check} on a submission, in a JVM of its own.
 *
 * @param specs the teacher's files of predicates
 * @param options further ones for the command
 * @param exercise if there is one, it says what to check in the place of the rubric
 */
public record ChildCheck(
    Rubric rubric,
    List<Path> specs,
    List<String> options,
    @Nullable Exercise exercise,
    double cpuSeconds,
    int megabytes)
    implements Grader.Check {

  public static final int DEFAULT_CPU_SECONDS = 120;

  /** One thread whatever the jobs, so that a check always takes the same time and memory. */
  private static final List<String> FIXED =
      List.of("check", "--keep-going", "--ignore-annotations", "--handed-in", "--threads=1");

  @Override
  public ChildResult run(Entry entry) {
    List<String> arguments = command();
    specs.forEach(spec -> arguments.add("--spec=" + spec.toAbsolutePath()));
    if (exercise != null) {
      arguments.add("--exercise=" + exercise.file().reference());
    }
    // With "./" a file's name can be taken neither for an option nor for a built-in protocol.
    entry.names().forEach(name -> arguments.add("./" + name));
    return ChildTool.run(jvmOptions(), entry.folder(), arguments, cpuSeconds);
  }

  @Override
  public List<String> settings() {
    List<String> settings = command();
    settings.addAll(jvmOptions());
    settings.add(cpuSeconds + " s");
    specs.forEach(spec -> settings.addAll(Fingerprint.hashesOfCode(spec)));
    if (exercise != null) {
      settings.addAll(
          List.of(
              exercise.file().text(), exercise.spec().source(), exercise.spec().starterClass()));
    }
    return settings;
  }

  private List<String> command() {
    List<String> command = new ArrayList<>(FIXED);
    command.addAll(options.stream().sorted().toList());
    if (exercise == null) {
      List<String> names = rubric.points().keySet().stream().map(Requirement::toString).toList();
      command.add("--properties=" + String.join(",", names));
    }
    return command;
  }

  private List<String> jvmOptions() {
    return List.of("-Xmx" + megabytes + "m");
  }
}
