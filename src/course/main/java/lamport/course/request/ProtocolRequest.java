package lamport.course.request;

import com.fasterxml.jackson.annotation.JsonInclude;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import lamport.checker.load.BuiltIn;
import lamport.checker.load.ProtocolChoice;
import lamport.checker.load.SpecChoice;
import lamport.checker.load.Subject;
import lamport.checker.load.Submission;
import lamport.checker.replay.RunWriter;
import lamport.checker.replay.SavedRun;
import lamport.checker.replay.Trace;
import lamport.course.exercise.Assignment;
import lamport.course.exercise.Exercise;
import lamport.course.exercise.ExerciseFile;
import lamport.course.exercise.OptionsExercise;
import lamport.io.BadInput;
import lamport.io.FailureKind;
import lamport.io.Listener;
import lamport.io.Locations;
import lamport.io.ResultKind;
import lamport.io.TextFiles;
import lamport.problems.ProblemKind;
import lamport.semantics.Requirement;
import org.checkerframework.checker.nullness.qual.Nullable;
import picocli.CommandLine.Option;

/**
 * Which protocol is meant, and with what specification. Each option of the command line sets the
 * field that it stands on. The workbench, the grader and JUnit set the same fields.
 */
@JsonInclude(JsonInclude.Include.NON_NULL)
public class ProtocolRequest {
  static final String LABEL = "NAME | FILE";
  static final String DESCRIPTION =
      "A built-in protocol (see `lamport list`), or .java files, a folder or a jar.";

  /** A built-in's name, or files and folders. */
  public List<String> arguments = List.of();

  @Option(
      names = "--class",
      paramLabel = "NAME",
      description = "Which protocol, where the files have several.")
  public @Nullable String className;

  @Option(
      names = "--kind",
      paramLabel = "mutex|broadcast|clock",
      description = "Which interface to check, where the files have several.")
  public @Nullable ProblemKind kind;

  @Option(
      names = "--class-path",
      paramLabel = "PATH",
      description = "Compiled classes that the protocol is among, or needs.")
  public String classPath = "";

  @Option(
      names = "--source-path",
      paramLabel = "PATH",
      description = "Folders with the sources of compiled classes, for their JML.")
  public String sourcePath = "";

  @Option(
      names = "--spec",
      paramLabel = "FILE",
      description = "A .java file with more @Invariant and @Reachable methods.")
  public List<Path> specs = new ArrayList<>();

  @Option(
      names = "--exercise",
      paramLabel = "NAME|FILE",
      description =
          "Take the properties and faults from a built-in exercise (see `lamport list`) or a file.")
  public @Nullable String exerciseName;

  /** The grader's exercise, which it has read once so that every check has the same version. */
  public @Nullable ExerciseFile exerciseFile;

  /** The same where options describe it. */
  public @Nullable OptionsExercise optionsExercise;

  /** The class that a saved run names. It settles a choice, and may have been renamed since. */
  public @Nullable String preferredClass;

  private @Nullable Assignment assignment;

  /**
   * Whether it is a student's work for the grader, so that nobody can be asked to choose a class.
   */
  final boolean isHandedIn() {
    return exerciseFile != null || optionsExercise != null;
  }

  /** The built-in that the arguments name, if they do. A name wins over a folder of that name. */
  public final Optional<BuiltIn> builtIn() {
    if (arguments.isEmpty()) {
      return classPath.isEmpty() ? BuiltIn.named("lamport") : Optional.empty();
    }
    return arguments.size() == 1 ? BuiltIn.named(arguments.get(0)) : Optional.empty();
  }

  /** Null if none was named. Refuses a proof. */
  public final @Nullable Exercise exercise() {
    Assignment named = assignment();
    return named == null ? null : Exercise.of(named);
  }

  /** Null if none was named. */
  final @Nullable Assignment assignment() {
    try {
      if (assignment == null && optionsExercise != null) {
        assignment = optionsExercise.toExercise();
      } else if (assignment == null && exerciseFile != null) {
        assignment = Assignment.in(exerciseFile);
      } else if (assignment == null && exerciseName != null) {
        assignment = Assignment.named(exerciseName);
      }
      return assignment;
    } catch (BadInput unusable) {
      // In grading that must not cost the student anything.
      throw new BadInput(unusable.failure.as(FailureKind.ENVIRONMENT, ""), unusable);
    }
  }

  /** Loads the user's own properties of those names, or with null all. */
  final Subject load(@Nullable List<String> asked, Listener listener) {
    Exercise set = exercise();
    List<Path> sources = Locations.split(sourcePath).map(TextFiles::path).toList();
    SpecChoice spec = new SpecChoice(specs, asked, sources, set == null ? null : set.spec());
    if (set != null && kind != null && kind != set.kind()) {
      throw new BadInput("the exercise is about a " + set.kind() + ", so leave out --kind");
    }
    ProblemKind wanted = set == null ? kind : set.kind();
    Optional<BuiltIn> builtIn = builtIn();
    if (builtIn.isPresent() && className != null) {
      throw new BadInput("--class chooses among your own files, and none was given");
    } else if (builtIn.isPresent()
        && set != null
        && ProblemKind.of(builtIn.get().type()) != wanted) {
      throw new BadInput(
          "the exercise is about a "
              + wanted
              + ", and "
              + builtIn.get().name()
              + " is none; name your own file");
    } else if (builtIn.isPresent()) {
      return builtIn.get().load(spec);
    }
    List<Path> libraries = Locations.split(classPath).map(TextFiles::path).toList();
    for (String word : arguments) {
      if (!Files.exists(TextFiles.path(word))
          && word.matches("[\\w-]*")
          && BuiltIn.named(word).isEmpty()) {
        throw new BadInput(
            "'" + word + "' is neither a file nor a built-in protocol; " + wayOut(word));
      }
    }
    ProtocolChoice choice =
        isHandedIn()
            ? new ProtocolChoice(null, className, wanted, true, listener::note)
            : new ProtocolChoice(className, preferredClass, wanted, false, listener::note);
    return Submission.load(
        arguments.stream().map(TextFiles::path).toList(), libraries, choice, spec);
  }

  /**
   * Takes the protocol, the specification and the exercise from a saved run, unless they are named.
   */
  public final void completeFrom(SavedRun saved, Path file) {
    if (specs.isEmpty()) {
      specs = saved.specs().stream().map(file.toAbsolutePath()::resolveSibling).toList();
      if (!specs.stream().allMatch(Files::exists)) {
        throw new BadInput(
            file + ": its specification is not where the run says; name it with --spec");
      }
    }
    String savedExercise = saved.exercise();
    if (exerciseName == null && savedExercise != null) {
      Path beside = file.resolveSibling(TextFiles.path(savedExercise));
      if (!ExerciseFile.isBuiltIn(savedExercise) && !Files.exists(beside)) {
        throw new BadInput(
            file
                + ": its exercise '"
                + savedExercise
                + "' is not where the run says; name it with --exercise");
      }
      exerciseName =
          ExerciseFile.isBuiltIn(savedExercise)
              ? savedExercise
              : beside.toAbsolutePath().toString();
    }
    String name = saved.protocol();
    if (!arguments.isEmpty() || !classPath.isEmpty()) {
      return;
    } else if (saved.sources().isEmpty() && (name == null || BuiltIn.named(name).isPresent())) {
      arguments = List.of(name == null ? "lamport" : name);
      return;
    }
    List<Path> sources =
        saved.sources().stream().map(file.toAbsolutePath()::resolveSibling).toList();
    if (sources.isEmpty() || !sources.stream().allMatch(Files::exists)) {
      throw new BadInput(
          "%s: the code of %s is not where the run says; name it, as in `lamport replay %s Mine.java`"
              .formatted(file, name == null ? "its protocol" : name, file));
    }
    preferredClass = name;
    arguments = sources.stream().map(Path::toString).toList();
  }

  /**
   * The text of a run file.
   *
   * @param way says how the run file names a file of the user's
   */
  public final String runFile(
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
            : arguments.stream().map(TextFiles::path).map(portable).toList();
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

  /** Writes a run, with the way to its protocol's code as seen from the file. */
  public final void save(
      Path file,
      Subject subject,
      Trace trace,
      List<Requirement> watched,
      @Nullable Requirement breaks) {
    ResultKind.RUN.requireWritable(file);
    Path folder = file.toAbsolutePath().resolveSibling("").normalize();
    Function<Path, String> way =
        code -> code.equals(folder) ? "." : folder.relativize(code).toString();
    TextFiles.write(file, runFile(subject, trace, watched, breaks, way));
  }

  private static String wayOut(String word) {
    if (Files.exists(Path.of(word + ".java"))) {
      return "did you mean " + word + ".java?";
    }
    return BuiltIn.requirements().stream().anyMatch(known -> known.name.equalsIgnoreCase(word))
        ? "join properties with commas, as in --properties I,III"
        : "`lamport list` names those";
  }
}
