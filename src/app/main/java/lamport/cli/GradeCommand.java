package lamport.cli;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import lamport.checker.check.Verdict;
import lamport.course.exercise.Assignment;
import lamport.course.exercise.ProofExercise;
import lamport.course.grade.ChildCheck;
import lamport.course.grade.Grader;
import lamport.course.grade.Results;
import lamport.course.grade.Rubric;
import lamport.course.grade.StudentWork;
import lamport.course.request.CheckRequest;
import lamport.course.request.ScopeOptions;
import lamport.course.request.SearchRequest;
import lamport.io.BadInput;
import org.checkerframework.checker.nullness.qual.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    description = {
      "Check and score every submission in a folder, each in a JVM of its own.",
      "It writes summary.csv and feedback/STUDENT.txt; for one submission, also Gradescope's results.json."
          + " Run again, it checks only what has changed. This is not a sandbox against hostile code.",
      "Exit status: 0 if all have a score, 3 if some could not be graded, 2 if it could not go on."
    },
    sortOptions = false,
    abbreviateSynopsis = true,
    footerHeading = "%nExamples:%n",
    footer = {
      "  lamport grade submissions --exercise ricart",
      "  lamport grade submissions --points clock=1,I=5,II=2,III=2 --out marks",
      "  lamport grade /autograder/submission --single --out /autograder/results"
    })
final class GradeCommand extends Subcommand {
  private static final int LEAST_MEGABYTES = 96;

  @Parameters(
      paramLabel = "FOLDER",
      description =
          "A .java file, a folder or an archive per student, or an unpacked download from Canvas, Moodle or Blackboard.")
  Path folder = Path.of("");

  @Option(names = "--single", description = "FOLDER is itself one submission.")
  boolean single;

  @Option(
      names = "--out",
      paramLabel = "FOLDER",
      description = "Where results go. By default: grades.")
  Path results = Path.of("grades");

  @Option(
      names = "--exercise",
      paramLabel = "NAME|FILE",
      description =
          "A built-in exercise (see `lamport list`) or a file, which says what to check and its worth.")
  @Nullable String exerciseName;

  @Mixin RubricOptions rubric = new RubricOptions();

  @Option(
      names = "--class",
      paramLabel = "NAME",
      description = "Which protocol, where a submission has several.")
  @Nullable String className;

  @Option(
      names = "--time-limit",
      paramLabel = "SECONDS",
      description = "CPU time per submission. By default 120.")
  double seconds = CheckRequest.GRADING_SECONDS;

  @Option(
      names = "--memory",
      paramLabel = "MB",
      description = "The heap per submission. By default 512.")
  int megabytes = 512;

  @Option(
      names = "--jobs",
      paramLabel = "J",
      description = "Submissions at once. By default, one per core.")
  int jobs = Runtime.getRuntime().availableProcessors();

  @Option(
      names = "--keep-going",
      description = "Check every property, even of work that can no longer earn a point.")
  boolean keepsGoing;

  @Mixin ScopeOptions scope = new ScopeOptions();

  @Override
  public Integer call() {
    if (!(seconds > 0) || jobs < 1 || megabytes < LEAST_MEGABYTES) {
      throw new BadInput(
          "--time-limit and --jobs must be above 0, and --memory at least " + LEAST_MEGABYTES);
    }
    CheckRequest request = new CheckRequest();
    request.search.className = className;
    request.planning.keepsGoing = keepsGoing;
    // Use one thread however many jobs run, so that a check always needs the same time and memory.
    request.search.threads = 1;
    Rubric points = setExercise(request.search);
    if (single && !Files.exists(folder)) {
      throw new BadInput(folder + ": there is no such file or folder");
    } else if (!single
        && folder.toAbsolutePath().normalize().equals(results.toAbsolutePath().normalize())) {
      throw new BadInput("--out is the folder of submissions itself; give another");
    }
    List<StudentWork> entries =
        single ? List.of(StudentWork.single(folder)) : StudentWork.allIn(folder, results);
    try (Results written = Results.open(results, entries, points)) {
      GradeProgress progress = new GradeProgress(err(), entries.size(), points, written);
      new Grader(new ChildCheck(request, seconds, megabytes), points, written)
          .gradeAll(entries, jobs, progress);
      print(progress.conclusion());
      return progress.allHaveAScore() ? 0 : Verdict.UNKNOWN.exitStatus;
    }
  }

  /** Puts the exercise into the request, and returns what each of its properties is worth. */
  private Rubric setExercise(SearchRequest search) {
    String name = exerciseName;
    if (name == null) {
      RubricOptions.GradingScheme choice = rubric.choose(scope);
      search.optionsExercise = choice.exercise();
      return choice.rubric();
    }
    scope.requireNoneBesideAnExercise(
        Map.of(
            "points",
            rubric.points != null,
            "kind",
            rubric.kind != null,
            "spec",
            !rubric.specs.isEmpty()));
    Assignment exercise = Assignment.named(name);
    if (exercise instanceof ProofExercise proof) {
      proof.requireMarkable();
      search.seconds = seconds;
    }
    search.exerciseFile = exercise.file();
    return new Rubric(exercise.points());
  }
}
