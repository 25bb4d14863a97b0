package lamport.course;

import java.math.BigDecimal;
import java.util.List;
import java.util.Map;
import lamport.io.BadInput;
import lamport.load.Declarations;
import lamport.load.ExerciseSpec;
import lamport.load.Subject;
import lamport.problems.ProblemKind;
import lamport.semantics.Requirement;

/**
 * An exercise whose work is a protocol. It alone says what is checked: the work's annotations have
 * no say.
 *
 * @param points in the order of the file
 */
public record Exercise(
    ExerciseFile file,
    String title,
    String task,
    StarterCode starter,
    ProblemKind kind,
    ExerciseScopes scopes,
    ExerciseSpec spec,
    Map<Requirement, BigDecimal> points,
    BorrowingRule borrowing)
    implements Assignment {

  /** What one property's points look like. */
  public static final String POINTS = "\\d{1,6}(\\.\\d{1,6})?";

  /** Takes a built-in's name or a file's, and refuses a proof. */
  public static Exercise named(String name) {
    Assignment assignment = Assignment.named(name);
    if (assignment instanceof Exercise exercise) {
      return exercise;
    }
    throw new BadInput(
        name
            + " is a proof exercise; judge it with: "
            + assignment.commandFor("Mine" + assignment.starter().extension()));
  }

  @Override
  public String commandFor(String work) {
    return "lamport check "
        + ShellWords.quoted(work)
        + " --exercise "
        + ShellWords.quoted(file.name());
  }

  public List<String> propertyNames() {
    return points.keySet().stream().map(Requirement::toString).toList();
  }

  /** A property that the student has not stated costs its own points, and no others. */
  public Declarations declarationsFor(Subject subject) {
    return Declarations.imposed(
        subject.requirements().stream().filter(points::containsKey).toList(), scopes.sizes());
  }
}
