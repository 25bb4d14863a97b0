package lamport.course.grade;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import lamport.course.exercise.Assignment;
import lamport.course.exercise.ProofExercise;
import lamport.io.child.ChildResult;
import lamport.io.child.ChildTool;
import lamport.io.child.ProverJar;
import lamport.semantics.Requirement;
import org.checkerframework.checker.nullness.qual.Nullable;

/**
 * Runs {@code lamport check} on a submission, in a JVM of its own. The teacher's files were read
 * once, and each check gets those texts.
 *
 * @param specs the texts of the teacher's files of predicates, by their names
 * @param options further ones for the command
 * @param exercise if there is one, it says what to check in the place of the rubric
 */
public record ChildCheck(
    Rubric rubric,
    Map<String, String> specs,
    List<String> options,
    @Nullable Assignment exercise,
    double cpuSeconds,
    int megabytes)
    implements Grader.Check {

  public static final int DEFAULT_CPU_SECONDS = 120;

  /** One thread whatever the jobs, so that a check always takes the same time and memory. */
  private static final List<String> FIXED =
      List.of("check", "--keep-going", "--ignore-annotations", "--handed-in", "--threads=1");

  @Override
  public ChildResult run(StudentWork copy) throws IOException {
    List<String> arguments = command();
    for (Map.Entry<String, String> spec : specs.entrySet()) {
      arguments.add("--spec=" + addTo(copy, fileNameOf(spec.getKey()), spec.getValue()));
    }
    if (exercise != null) {
      arguments.add("--exercise-copy=" + addTo(copy, "exercise.json", exercise.file().copy()));
    }
    // With "./" a file's name can be taken neither for an option nor for a built-in protocol.
    copy.names().forEach(name -> arguments.add("./" + name));
    List<String> jvmOptions = List.of(heap(), "-D" + ProverJar.PROPERTY + "=" + ProverJar.place());
    return ChildTool.run(jvmOptions, copy.folder(), arguments, cpuSeconds);
  }

  @Override
  public List<String> settings() {
    List<String> settings = command();
    settings.addAll(List.of(heap(), cpuSeconds + " s"));
    specs.forEach((name, text) -> settings.addAll(List.of(fileNameOf(name), text)));
    if (exercise != null) {
      settings.add(exercise.file().text());
      settings.addAll(exercise.file().siblings().values());
    }
    if (exercise instanceof ProofExercise && Files.exists(ProverJar.place())) {
      settings.addAll(Fingerprint.hashesOfCode(ProverJar.place()));
    }
    return settings;
  }

  /** Writes a file beside the work, and returns its path from there, which messages will show. */
  private static Path addTo(StudentWork copy, String name, String text) throws IOException {
    Path path = Path.of(name);
    for (int n = 1; Files.exists(copy.folder().resolve(path.getName(0))); n++) {
      path = Path.of("teacher-" + n, name);
    }
    Files.createDirectories(copy.folder().resolve(path).resolveSibling(""));
    Files.writeString(copy.folder().resolve(path), text);
    return path;
  }

  private static String fileNameOf(String path) {
    return String.valueOf(Path.of(path).getFileName());
  }

  private List<String> command() {
    List<String> command = new ArrayList<>(FIXED);
    command.addAll(options.stream().sorted().toList());
    if (exercise == null) {
      List<String> names = rubric.points().keySet().stream().map(Requirement::toString).toList();
      command.add("--properties=" + String.join(",", names));
    } else if (exercise instanceof ProofExercise) {
      command.add("--time-limit=" + cpuSeconds);
    }
    return command;
  }

  private String heap() {
    return "-Xmx" + megabytes + "m";
  }
}
