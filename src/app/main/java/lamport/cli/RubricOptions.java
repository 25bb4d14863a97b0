package lamport.cli;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import lamport.checker.load.ExerciseSpec;
import lamport.checker.load.SpecFiles;
import lamport.course.exercise.OptionsExercise;
import lamport.course.exercise.ScopeSettings;
import lamport.course.grade.Rubric;
import lamport.course.request.ScopeOptions;
import lamport.io.BadInput;
import lamport.problems.ProblemKind;
import lamport.semantics.Contracts;
import lamport.semantics.Problem;
import lamport.semantics.Requirement;
import lamport.semantics.Scope;
import lamport.specs.ClockCondition;
import org.checkerframework.checker.nullness.qual.Nullable;
import picocli.CommandLine.Option;

/** The options of {@code lamport grade} that say what to check when no exercise is named. */
final class RubricOptions {
  @Option(
      names = "--points",
      paramLabel = "I=5,II=2,...",
      description = "What to check, and its worth. By default 1 each.")
  @Nullable String points;

  @Option(
      names = "--kind",
      paramLabel = "mutex|broadcast|protocol|clock",
      description = "By default, the one that has the properties in --points.")
  @Nullable ProblemKind kind;

  @Option(
      names = "--spec",
      paramLabel = "FILE",
      description = "A .java file with your own @Invariant, @Reachable and @Eventually methods.")
  List<Path> specs = new ArrayList<>();

  /** The points and the exercise that the options describe. */
  record GradingScheme(Rubric rubric, OptionsExercise exercise) {}

  GradingScheme choose(ScopeOptions scope) {
    if (points != null && scope.properties != null) {
      throw new BadInput("--points says which properties to check, so leave out --properties");
    }
    Map<String, String> texts = SpecFiles.textsByName(specs);
    SpecFiles files = SpecFiles.read(new ExerciseSpec(null, texts, "", List.of()));
    List<Requirement> specified = files.names().stream().map(Requirement::unresolved).toList();
    String list = points != null ? points.replaceAll("=[^,]*", "") : scope.properties;
    ProblemKind chosen =
        kind != null ? kind : list == null ? ProblemKind.MUTEX : kindWith(list, specified);
    Problem problem = ScopeSettings.widestOf(chosen != null ? chosen : ProblemKind.MUTEX);
    List<Requirement> known = new ArrayList<>(problem.requirements);
    known.add(Contracts.INSTANCE);
    known.addAll(specified);
    List<Requirement> byDefault = new ArrayList<>(problem.requirements);
    // Leave out the clock condition for a broadcast or any protocol, since many correct ones have
    // no clock. Leave
    // out informative properties, such as exactness, which no scalar clock has.
    byDefault.removeIf(
        one ->
            one.isInformative()
                || ((chosen == ProblemKind.BROADCAST || chosen == ProblemKind.PROTOCOL)
                    && one.equals(ClockCondition.INSTANCE)));
    byDefault.addAll(specified);
    if (list == null && byDefault.isEmpty()) {
      throw new BadInput("a protocol has no properties but yours; state them with --spec");
    }
    Rubric rubric =
        points == null
            ? Rubric.onePointEach(scope.requirements(known, byDefault))
            : Rubric.parse(points, known);
    for (String clause : files.uncheckedJml()) {
      if (rubric.points().containsKey(Contracts.INSTANCE)) { // It would make every jml unknown.
        throw new BadInput(clause + "; take it out, or give no points for jml");
      }
    }
    scope.requireApplying(problem); // Report a bad option before checking any student.
    Scope first = scope.searchable(problem, problem.smallest());
    try {
      ScopeSettings.requireExisting(
          first.requesters(),
          scope.settings().namesASize()
              ? first.processes()
              : ScopeSettings.largestByDefault(problem));
    } catch (IllegalArgumentException e) {
      throw new BadInput("--" + e.getMessage(), e);
    }
    List<String> names = rubric.points().keySet().stream().map(Requirement::toString).toList();
    return new GradingScheme(rubric, new OptionsExercise(names, chosen, texts, scope.settings()));
  }

  /**
   * Returns the first kind of problem that has one of the listed properties, or null. "clock" is
   * ignored, because every kind has it.
   */
  private static @Nullable ProblemKind kindWith(String list, List<Requirement> specified) {
    List<Requirement> telling =
        Requirement.namesIn(list).stream()
            .map(Requirement::unresolved)
            .filter(one -> !one.equals(ClockCondition.INSTANCE) && !specified.contains(one))
            .toList();
    return Stream.of(ProblemKind.values())
        .filter(
            one -> ScopeSettings.widestOf(one).requirements.stream().anyMatch(telling::contains))
        .findFirst()
        .orElse(null);
  }
}
