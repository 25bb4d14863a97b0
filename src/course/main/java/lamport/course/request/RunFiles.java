package lamport.course.request;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.Function;
import lamport.checker.load.BuiltIn;
import lamport.checker.load.Subject;
import lamport.checker.replay.RunWriter;
import lamport.checker.replay.SavedRun;
import lamport.checker.replay.Trace;
import lamport.course.exercise.ExerciseFile;
import lamport.io.BadInput;
import lamport.io.ResultKind;
import lamport.io.TextFiles;
import lamport.semantics.Requirement;
import org.checkerframework.checker.nullness.qual.Nullable;

/** The link between a request and its run files, which name the protocol and its specification. */
public record RunFiles(ProtocolRequest request) {
  /**
   * Takes the protocol, the specification and the exercise from a saved run, except for those that
   * the user has given.
   */
  public void completeFrom(SavedRun saved, Path file) {
    if (request.specs.isEmpty()) {
      request.specs = saved.specs().stream().map(file.toAbsolutePath()::resolveSibling).toList();
      if (!request.specs.stream().allMatch(Files::exists)) {
        throw new BadInput(
            file + ": its specification is not where the run says; name it with --spec");
      }
    }
    String savedExercise = saved.exercise();
    if (request.exerciseName == null && savedExercise != null) {
      Path beside = file.resolveSibling(TextFiles.path(savedExercise));
      if (!ExerciseFile.isBuiltIn(savedExercise) && !Files.exists(beside)) {
        throw new BadInput(
            file
                + ": its exercise '"
                + savedExercise
                + "' is not where the run says; name it with --exercise");
      }
      request.exerciseName =
          ExerciseFile.isBuiltIn(savedExercise)
              ? savedExercise
              : beside.toAbsolutePath().toString();
    }
    String name = saved.protocol();
    if (!request.arguments.isEmpty() || !request.classPath.isEmpty()) {
      return;
    } else if (saved.sources().isEmpty() && (name == null || BuiltIn.named(name).isPresent())) {
      request.arguments = List.of(name == null ? "lamport" : name);
      return;
    }
    List<Path> sources =
        saved.sources().stream().map(file.toAbsolutePath()::resolveSibling).toList();
    if (sources.isEmpty() || !sources.stream().allMatch(Files::exists)) {
      throw new BadInput(
          "%s: the code of %s is not where the run says; name it, as in `lamport replay %s Mine.java`"
              .formatted(file, name == null ? "its protocol" : name, file));
    }
    request.preferredClass = name;
    request.arguments = sources.stream().map(Path::toString).toList();
  }

  /**
   * Returns the text of a run file.
   *
   * @param way converts an absolute path to the form in which the run file stores it
   */
  public String textOf(
      Subject subject,
      Trace trace,
      List<Requirement> watched,
      @Nullable Requirement breaks,
      Function<Path, String> way) {
    Function<Path, String> portable =
        file -> way.apply(file.toAbsolutePath().normalize()).replace('\\', '/');
    List<String> sources =
        subject.isBuiltIn()
            ? List.of()
            : request.arguments.stream().map(TextFiles::path).map(portable).toList();
    List<String> specFiles = subject.specification().files().stream().map(portable).toList();
    String name = subject.isBuiltIn() ? subject.name() : subject.protocol().type.getName();
    String exercise = subject.specification().exercise();
    if (exercise != null && !ExerciseFile.isBuiltIn(exercise)) {
      String path = portable.apply(Path.of(exercise));
      exercise = ExerciseFile.isBuiltIn(path) ? "./" + path : path;
    }
    return RunWriter.write(
        new SavedRun(trace.run(), name, sources, specFiles, exercise, watched, breaks), trace);
  }

  /** Saves a run, with paths that are relative to the run file. */
  public void save(
      Path file,
      Subject subject,
      Trace trace,
      List<Requirement> watched,
      @Nullable Requirement breaks) {
    ResultKind.RUN.requireWritable(file);
    Path folder = file.toAbsolutePath().resolveSibling("").normalize();
    Function<Path, String> way =
        code -> code.equals(folder) ? "." : folder.relativize(code).toString();
    TextFiles.write(file, textOf(subject, trace, watched, breaks, way));
  }
}
