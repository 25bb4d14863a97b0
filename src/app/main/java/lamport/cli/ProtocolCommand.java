package lamport.cli;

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
import lamport.checker.replay.SavedRun;
import lamport.course.exercise.Assignment;
import lamport.course.exercise.Exercise;
import lamport.course.exercise.ExerciseFile;
import lamport.io.BadInput;
import lamport.io.Locations;
import lamport.io.TextFiles;
import lamport.problems.ProblemKind;
import org.checkerframework.checker.nullness.qual.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** A command that is about one protocol. */
@Command(sortOptions = false, abbreviateSynopsis = true, footerHeading = "%nExamples:%n")
abstract class ProtocolCommand extends Subcommand {

  static final String LABEL = "NAME | FILE";
  static final String DESCRIPTION =
      "A built-in protocol (see `lamport list`), or .java files, a folder or a jar.";

  @Option(
      names = "--class",
      paramLabel = "NAME",
      description = "Which protocol, where the files have several.")
  @Nullable String className;

  @Option(
      names = "--kind",
      paramLabel = "mutex|broadcast|clock",
      description = "Which interface to check, where the files have several.")
  @Nullable ProblemKind kind;

  @Option(
      names = "--class-path",
      paramLabel = "PATH",
      description = "Compiled classes that the protocol is among, or needs.")
  String classPath = "";

  @Option(
      names = "--source-path",
      paramLabel = "PATH",
      description = "Folders with the sources of compiled classes, for their JML.")
  String sourcePath = "";

  @Option(
      names = "--spec",
      paramLabel = "FILE",
      description = "A .java file with more @Invariant and @Reachable methods.")
  List<Path> specs = new ArrayList<>();

  @Option(
      names = "--exercise",
      paramLabel = "NAME|FILE",
      description =
          "Take the properties and faults from a built-in exercise (see `lamport list`) or a file.")
  @Nullable String exerciseName;

  /** Set by `grade` in the place of --exercise, so that every check reads the same version. */
  @Option(names = "--exercise-copy", hidden = true)
  @Nullable Path exerciseCopy;

  private @Nullable Assignment assignment;

  /** Set by `grade`, where --class is for a whole course and nobody can be asked. */
  @Option(names = "--handed-in", hidden = true)
  boolean isHandedIn;

  /** The class that a saved run names. It settles a choice, and may have been renamed since. */
  @Option(names = "--preferred-class", hidden = true)
  @Nullable String preferredClass;

  /** The built-in that the arguments name, if they do. A name wins over a folder of that name. */
  final Optional<BuiltIn> builtIn(List<String> arguments) {
    if (arguments.isEmpty()) {
      return classPath.isEmpty() ? BuiltIn.named("lamport") : Optional.empty();
    }
    return arguments.size() == 1 ? BuiltIn.named(arguments.get(0)) : Optional.empty();
  }

  /** Null if none was named. Refuses a proof. */
  final @Nullable Exercise exercise() {
    Assignment named = assignment();
    return named == null ? null : Exercise.of(named);
  }

  /** Null if none was named. */
  final @Nullable Assignment assignment() {
    String name = exerciseName;
    Path copy = exerciseCopy;
    if (assignment == null) {
      try {
        if (copy != null) {
          assignment = Assignment.in(ExerciseFile.copiedTo(copy));
        } else if (name != null) {
          assignment = Assignment.named(name);
        }
      } catch (BadInput unusable) {
        // In grading that must not cost the student anything.
        throw new BadInput(
            BadInput.Kind.ENVIRONMENT,
            String.valueOf(unusable.getMessage()),
            unusable.summary,
            unusable);
      }
    }
    return assignment;
  }

  /** Has the exercise's file read again when it is next needed. */
  final void forgetExercise() {
    assignment = null;
  }

  /** Loads the user's own properties of those names, or with null all. */
  final Subject load(List<String> arguments, @Nullable List<String> asked) {
    Exercise set = exercise();
    List<Path> sources = Locations.split(sourcePath).map(TextFiles::path).toList();
    SpecChoice spec = new SpecChoice(specs, asked, sources, set == null ? null : set.spec());
    if (set != null && kind != null && kind != set.kind()) {
      throw new BadInput("the exercise is about a " + set.kind() + ", so leave out --kind");
    }
    ProblemKind wanted = set == null ? kind : set.kind();
    Optional<BuiltIn> builtIn = builtIn(arguments);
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
        isHandedIn
            ? new ProtocolChoice(null, className, wanted, true, this::note)
            : new ProtocolChoice(className, preferredClass, wanted, false, this::note);
    return Submission.load(
        arguments.stream().map(TextFiles::path).toList(), libraries, choice, spec);
  }

  /**
   * The protocol that the arguments name, or else the one of a saved run. So too its specification
   * and its exercise.
   */
  final List<String> namedIn(SavedRun saved, Path file, List<String> arguments) {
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
      return arguments;
    } else if (saved.sources().isEmpty() && (name == null || BuiltIn.named(name).isPresent())) {
      return List.of(name == null ? "lamport" : name);
    }
    List<Path> sources =
        saved.sources().stream().map(file.toAbsolutePath()::resolveSibling).toList();
    if (sources.isEmpty() || !sources.stream().allMatch(Files::exists)) {
      throw new BadInput(
          "%s: the code of %s is not where the run says; name it, as in `lamport replay %s Mine.java`"
              .formatted(file, name == null ? "its protocol" : name, file));
    }
    preferredClass = name;
    return sources.stream().map(Path::toString).toList();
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
