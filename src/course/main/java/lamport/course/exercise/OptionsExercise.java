package lamport.course.exercise;

import java.math.BigDecimal;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import lamport.checker.load.ExerciseSpec;
import lamport.problems.ProblemKind;
import lamport.semantics.Requirement;
import org.checkerframework.checker.nullness.qual.Nullable;

/**
 * An exercise that is described by the options of {@code lamport grade}. Each property is worth one
 * point here. The grader applies {@code --points} afterwards, so changing the points needs no new
 * check.
 *
 * @param kind null if submissions may be of any kind
 * @param specs the texts of the teacher's files of predicates, by their names
 */
public record OptionsExercise(
    List<String> properties,
    @Nullable ProblemKind kind,
    Map<String, String> specs,
    ScopeSettings settings) {
  /**
   * Builds the exercise. If the options give a size, it searches that one scope, and otherwise it
   * follows the default plan.
   */
  public Exercise toExercise() {
    ScopeSettings all =
        new ScopeSettings(Map.of(ScopeSettings.REQUESTERS, "all")).with(settings.values());
    List<ScopeSettings> listed = settings.namesASize() ? List.of(all) : List.of();
    Map<Requirement, BigDecimal> points = new LinkedHashMap<>();
    properties.forEach(name -> points.put(Requirement.unresolved(name), BigDecimal.ONE));
    return new Exercise(
        new ExerciseFile("--points", null, "", Map.of()),
        "",
        "",
        new StarterCode("", StarterCode.JAVA),
        kind,
        new ExerciseScopes(all.withoutSizes(), listed, listed.isEmpty(), List.of(), Map.of()),
        new ExerciseSpec(null, specs, "", List.of()),
        points,
        Map.of(),
        List.of(),
        new BorrowingRule(Set.of(), Set.of(), /* costsPoints= */ false),
        EditRule.ANY);
  }
}
