package lamport.course.exercise;

import java.math.BigDecimal;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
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
 * An exercise whose work is a protocol. It alone says what is checked: the work's annotations have
 * no say.
 *
 * @param kind null if each piece of work may be of its own kind
 * @param conditions for a property, those that must earn their points if it is to earn its own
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
    BorrowingRule borrowing,
    EditRule edits)
    implements Assignment {

  /** What one property's points look like. */
  public static final String POINTS = "\\d{1,6}(\\.\\d{1,6})?";

  /** Takes a built-in's name or a file's, and refuses a proof. */
  public static Exercise named(String name) {
    return of(Assignment.named(name));
  }

  /** Refuses a proof. */
  public static Exercise of(Assignment assignment) {
    if (assignment instanceof Exercise exercise) {
      return exercise;
    }
    throw new BadInput(
        assignment.file().name()
            + " is a proof exercise; judge it with: "
            + assignment.commandFor("Mine" + assignment.starter().extension()));
  }

  /** How work departs from the starter where it may not; null if it does not. */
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

  public List<String> propertyNames() {
    return points.keySet().stream().map(Requirement::toString).toList();
  }

  /** A property that the student has not stated costs its own points, and no others. */
  public ProtocolAnnotations declarationsFor(Subject subject) {
    return ProtocolAnnotations.imposed(
        subject.requirements().stream().filter(points::containsKey).toList(), scopes.sizes());
  }
}
