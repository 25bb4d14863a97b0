package lamport.cli;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import lamport.course.ScopeSettings;
import lamport.grade.Rubric;
import lamport.io.BadInput;
import lamport.load.SpecFiles;
import lamport.problems.ProblemKind;
import lamport.semantics.Contracts;
import lamport.semantics.Problem;
import lamport.semantics.Requirement;
import lamport.specs.ClockCondition;
import org.checkerframework.checker.nullness.qual.Nullable;
import picocli.CommandLine.Option;

/** The options of `grade` that say what is checked, where no exercise does. */
final class RubricOptions {
  @Option(
      names = "--points",
      paramLabel = "I=5,II=2,...",
      description = "What to check, and its worth. By default 1 each.")
  @Nullable String points;

  @Option(
      names = "--kind",
      paramLabel = "mutex|broadcast|clock",
      description = "By default, the one that has the properties in --points.")
  @Nullable ProblemKind kind;

  @Option(
      names = "--spec",
      paramLabel = "FILE",
      description = "A .java file with your own @Invariant and @Reachable methods.")
  List<Path> specs = new ArrayList<>();

  /** The rubric, and the kind of the work unless each submission is to show its own. */
  record Choice(Rubric rubric, @Nullable ProblemKind kind) {}

  Choice choose(ScopeOptions scope) {
    if (points != null && scope.properties != null) {
      throw new BadInput("--points says which properties to check, so leave out --properties");
    }
    List<Requirement> specified =
        SpecFiles.read(specs).names().stream().map(Requirement::unresolved).toList();
    String list = points != null ? points.replaceAll("=[^,]*", "") : scope.properties;
    ProblemKind chosen =
        kind != null ? kind : list == null ? ProblemKind.MUTEX : kindWith(list, specified);
    Problem problem = ScopeSettings.widestOf(chosen != null ? chosen : ProblemKind.MUTEX);
    List<Requirement> known = new ArrayList<>(problem.requirements);
    known.add(Contracts.INSTANCE);
    known.addAll(specified);
    List<Requirement> byDefault = new ArrayList<>(problem.requirements);
    // Many right broadcasts have no clock, and no scalar clock is exact.
    byDefault.removeIf(
        one ->
            one.isInformative()
                || (chosen == ProblemKind.BROADCAST && one.equals(ClockCondition.INSTANCE)));
    byDefault.addAll(specified);
    Rubric rubric =
        points == null
            ? Rubric.onePointEach(scope.requirements(known, byDefault))
            : Rubric.parse(points, known);
    scope.requireApplying(problem); // A bad option is the teacher's slip.
    scope.searchable(problem, problem.smallest());
    return new Choice(rubric, chosen);
  }

  /** The first kind that has one of the properties. Every kind has "clock". */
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
