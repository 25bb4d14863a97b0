package lamport.course.exercise;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import lamport.checker.guard.ProtocolSource;
import lamport.checker.load.ExerciseSpec;
import lamport.checker.load.ProtocolAnnotations;
import lamport.checker.load.Subject;
import lamport.io.BadInput;
import lamport.io.FailureKind;
import lamport.problems.ProblemKind;
import lamport.semantics.Contracts;
import lamport.semantics.Requirement;
import org.checkerframework.checker.nullness.qual.Nullable;

/**
 * An exercise in which the student writes a protocol. The exercise alone decides what is checked,
 * and annotations on the student's class are ignored.
 *
 * @param kind null if submissions may be of any kind
 * @param conditions for each property, the others that must pass before it earns its points
 * @param toProve the conditions that must be proved for the points under {@link
 *     ProofExercise#PROOF}; none if there are no such points
 */
public record Exercise(
    ExerciseFile file,
    String title,
    String task,
    StarterCode starter,
    @Nullable ProblemKind kind,
    ExerciseScopes scopes,
    ExerciseSpec spec,
    Map<Requirement, BigDecimal> points,
    Map<Requirement, List<Requirement>> conditions,
    List<Requirement> toProve,
    BorrowingRule borrowing,
    EditRule edits)
    implements Assignment {

  /** The regular expression for a number of points. */
  public static final String POINTS = "\\d{1,6}(\\.\\d{1,6})?";

  /** Reads a built-in exercise or an exercise file, and throws if it is a proof exercise. */
  public static Exercise named(String name) {
    return of(Assignment.named(name));
  }

  /** Returns the assignment as an exercise, and throws if it is a proof exercise. */
  public static Exercise of(Assignment assignment) {
    if (assignment instanceof Exercise exercise) {
      return exercise;
    }
    throw new BadInput(
        assignment.file().name()
            + " is a proof exercise; judge it with: "
            + assignment.commandFor("Mine" + assignment.starter().extension()));
  }

  /** Describes the first forbidden change to the starter code, or returns null if there is none. */
  public @Nullable String alterationIn(Subject subject) {
    if (edits.allowsAll() || subject.isBuiltIn()) {
      return null;
    }
    Class<?> type = subject.protocol().type;
    ProtocolSource source = subject.protocol().source();
    String path = source.pathOf(type);
    if (path == null || source.linesOf(path).isEmpty()) {
      throw new BadInput(
          FailureKind.NEEDS_REVIEW,
          "the exercise compares " + subject.name() + " with its starter, so give its source");
    }
    return edits.breachBy(
        starter,
        new EditRule.Work(
            path.replaceFirst(".*/", ""),
            String.join("\n", source.linesOf(path)),
            type.getSimpleName(),
            new HashSet<String>(subject.classes().keySet())),
        points.containsKey(Contracts.INSTANCE));
  }

  /** Whether work that violates a property earns nothing, whatever else holds. */
  public boolean isNeededForAllPoints(Requirement property) {
    Set<Requirement> lost = new HashSet<>(Set.of(property));
    // Conditions can form a chain, which is at most as long as the number of properties.
    for (int round = 0; round < points.size(); round++) {
      points.keySet().stream()
          .filter(one -> !Collections.disjoint(neededBy(one), lost))
          .forEach(lost::add);
    }
    return lost.containsAll(points.keySet());
  }

  private List<Requirement> neededBy(Requirement property) {
    List<Requirement> needed = new ArrayList<>(conditions.getOrDefault(property, List.of()));
    needed.addAll(property.equals(ProofExercise.PROOF) ? toProve : List.of());
    return needed;
  }

  public List<String> propertyNames() {
    return points.keySet().stream().map(Requirement::toString).toList();
  }

  /**
   * Returns the properties and sizes to check. A property that the student has not written is left
   * out, so that it costs only its own points.
   */
  public ProtocolAnnotations declarationsFor(Subject subject) {
    return ProtocolAnnotations.imposed(
        subject.requirements().stream().filter(points::containsKey).toList(), scopes.sizes());
  }
}
