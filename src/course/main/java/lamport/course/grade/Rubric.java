package lamport.course.grade;

import java.math.BigDecimal;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import lamport.checker.check.Verdict;
import lamport.course.exercise.Exercise;
import lamport.course.grade.Grade.Mark;
import lamport.course.grade.Grade.Status;
import lamport.io.BadInput;
import lamport.semantics.Contracts;
import lamport.semantics.Requirement;
import lamport.specs.EventualGrant;
import lamport.specs.MessageBound;
import lamport.specs.MutualExclusion;
import lamport.specs.RequestOrder;
import lamport.views.report.Report;

/** The points for each property that is checked. */
public record Rubric(Map<Requirement, BigDecimal> points) {
  private static final List<Requirement> ABOUT_GRANTS =
      List.of(MutualExclusion.INSTANCE, RequestOrder.INSTANCE, EventualGrant.INSTANCE);

  public Rubric {
    for (Requirement requirement : points.keySet()) {
      if (Summary.isHeading(requirement.name)) {
        throw new BadInput(
            "'" + requirement + "' is a column of summary.csv; give the property another name");
      }
    }
  }

  public static Rubric onePointEach(List<Requirement> requirements) {
    Map<Requirement, BigDecimal> points = new LinkedHashMap<>();
    requirements.forEach(requirement -> points.put(requirement, BigDecimal.ONE));
    return new Rubric(points);
  }

  /**
   * Reads text such as {@code I=5,II=2.5}. A name that is not known is that of a predicate which
   * each student must state.
   */
  public static Rubric parse(String text, List<Requirement> known) {
    Map<Requirement, BigDecimal> points = new LinkedHashMap<>();
    for (String part : text.split(",", -1)) {
      String[] sides = part.strip().split("\\s*=\\s*", -1);
      if (sides.length != 2 || !sides[1].matches(Exercise.POINTS)) {
        throw new BadInput("--points takes a list such as I=5,II=2.5, not '" + part + "'");
      }
      try {
        Requirement requirement = named(sides[0], known);
        if (points.put(requirement, new BigDecimal(sides[1])) != null) {
          throw new BadInput("--points names " + requirement + " twice");
        }
      } catch (IllegalArgumentException e) {
        throw new BadInput("--points: " + e.getMessage(), e);
      }
    }
    Map<Requirement, BigDecimal> ordered = new LinkedHashMap<>();
    known.stream().filter(points::containsKey).forEach(one -> ordered.put(one, BigDecimal.ZERO));
    ordered.putAll(points);
    return new Rubric(ordered);
  }

  /** A method's name starts in lower case, which tells it from a slip such as "IV". */
  private static Requirement named(String name, List<Requirement> known) {
    if (name.equalsIgnoreCase(MessageBound.NAME)) {
      throw new IllegalArgumentException("messages needs a bound, which an exercise file gives");
    }
    Requirement own = Requirement.unresolved(name);

    boolean isStudents =
        name.matches("\\p{Ll}\\w*")
            && !name.matches("[ivx]+")
            && !known.contains(own)
            && !own.equals(Requirement.NO_EXCEPTION);
    return isStudents ? own : Requirement.listed(name, known).get(0);
  }

  public BigDecimal total() {
    return points.values().stream().reduce(BigDecimal.ZERO, BigDecimal::add);
  }

  /** What a check earns by its verdicts alone. */
  List<Mark> marks(Report.Check check) {
    return points.entrySet().stream()
        .map(one -> mark(one.getKey(), one.getValue(), check))
        .toList();
  }

  private static Mark mark(Requirement requirement, BigDecimal worth, Report.Check check) {
    Report.PropertySummary own = check.property(requirement.name);
    if (own == null) {
      String lacking =
          requirement.equals(Contracts.INSTANCE)
              ? "it has no JML"
              : "it has no @Invariant or @Reachable of that name";
      return new Mark(requirement, Status.NOT_STATED, worth, lacking);
    } else if (requirement.equals(Contracts.INSTANCE) && own.verdict() == Verdict.NOT_APPLICABLE) {
      return new Mark(requirement, Status.EMPTY, worth, own.reason());
    } else if (own.verdict() != Verdict.HOLDS) {
      return new Mark(requirement, Status.of(own.verdict()), worth, own.reason());
    }
    // Otherwise a protocol that does nothing would earn most of the points.
    String vacuity = Objects.requireNonNullElse(check.vacuity(), ""); // JSON reads none as empty.
    if (vacuity.isEmpty() && ABOUT_GRANTS.contains(requirement) && grantsNothing(check)) {
      vacuity = "no request is ever granted"; // Nobody has to request, but these need somebody to.
    }
    return !vacuity.isEmpty()
        ? new Mark(requirement, Status.EMPTY, worth, vacuity + ", so the pass is empty")
        : new Mark(
            requirement,
            Status.HOLDS,
            worth,
            own.reason().isEmpty() ? "holds in every scope" : own.reason());
  }

  private static boolean grantsNothing(Report.Check check) {
    return check.scopes().stream()
        .flatMap(stage -> Stream.ofNullable(stage.extent().requestsGranted()))
        .distinct()
        .toList()
        .equals(List.of(0));
  }
}
