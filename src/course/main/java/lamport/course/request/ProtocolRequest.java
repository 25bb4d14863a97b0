package lamport.course.request;

import com.fasterxml.jackson.annotation.JsonInclude;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import lamport.checker.load.BuiltIn;
import lamport.checker.load.ProtocolChoice;
import lamport.checker.load.SpecChoice;
import lamport.checker.load.Subject;
import lamport.checker.load.Submission;
import lamport.course.exercise.Assignment;
import lamport.course.exercise.Exercise;
import lamport.course.exercise.ExerciseFile;
import lamport.course.exercise.OptionsExercise;
import lamport.io.BadInput;
import lamport.io.FailureKind;
import lamport.io.Listener;
import lamport.io.Locations;
import lamport.io.TextFiles;
import lamport.problems.ProblemKind;
import org.checkerframework.checker.nullness.qual.Nullable;
import picocli.CommandLine.Option;

/**
 * Says which protocol to load, and with what specification. Picocli fills in the annotated fields
 * from the command line. The workbench, the grader and JUnit set the same fields.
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
      paramLabel = "mutex|broadcast|protocol|clock",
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
      description = "A .java file with more @Invariant, @Reachable and @Eventually methods.")
  public List<Path> specs = new ArrayList<>();

  @Option(
      names = "--exercise",
      paramLabel = "NAME|FILE",
      description =
          "Take the properties and faults from a built-in exercise (see `lamport list`) or a file.")
  public @Nullable String exerciseName;

  /** The grader's exercise, which it has read once so that every check has the same version. */
  public @Nullable ExerciseFile exerciseFile;

  /** The grader's exercise, if it was given by options instead of a file. */
  public @Nullable OptionsExercise optionsExercise;

  /**
   * The class that a saved run names. It is preferred if there are several, but need not exist,
   * since it may have been renamed.
   */
  public @Nullable String preferredClass;

  private @Nullable Assignment assignment;

  /**
   * Returns whether the grader sent this request, in which case nobody can be asked to choose a
   * class.
   */
  final boolean isHandedIn() {
    return exerciseFile != null || optionsExercise != null;
  }

  /**
   * Returns the built-in protocol that the arguments name, if any. A built-in name takes precedence
   * over a folder with the same name.
   */
  public final Optional<BuiltIn> builtIn() {
    if (arguments.isEmpty()) {
      return classPath.isEmpty() ? BuiltIn.named("lamport") : Optional.empty();
    }
    return arguments.size() == 1 ? BuiltIn.named(arguments.get(0)) : Optional.empty();
  }

  /** Returns the exercise, or null if none was named. Throws if it is a proof exercise. */
  public final @Nullable Exercise exercise() {
    Assignment named = assignment();
    return named == null ? null : Exercise.of(named);
  }

  /** Returns the exercise or proof exercise, or null if none was named. */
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
      // A broken exercise is not the student's fault, so it must not result in a score of 0.
      throw new BadInput(unusable.failure.as(FailureKind.ENVIRONMENT, ""), unusable);
    }
  }

  /**
   * Loads the protocol. Of the user's own properties it loads those in {@code asked}, or all if
   * that is null.
   */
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

  private static String wayOut(String word) {
    if (Files.exists(Path.of(word + ".java"))) {
      return "did you mean " + word + ".java?";
    }
    return BuiltIn.requirements().stream().anyMatch(known -> known.name.equalsIgnoreCase(word))
        ? "join properties with commas, as in --properties I,III"
        : "`lamport list` names those";
  }
}
