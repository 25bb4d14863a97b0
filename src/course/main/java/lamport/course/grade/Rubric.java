package lamport.course.grade;

import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import lamport.course.exercise.Exercise;
import lamport.course.marks.Mark;
import lamport.course.marks.MarkStatus;
import lamport.course.marks.Scorecard;
import lamport.io.BadInput;
import lamport.semantics.Requirement;
import lamport.specs.MessageBound;

/** The points for each property that is checked. */
public record Rubric(Map<Requirement, BigDecimal> points) {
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
   * Parses text such as {@code I=5,II=2.5}. An unknown name is taken to be a predicate that each
   * student must write.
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

  /**
   * Looks up a property. An unknown name counts as a student's method only if it starts in lower
   * case and is not a Roman numeral, so that a typo such as "IV" is reported.
   */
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

  /** Returns the same marks with this rubric's points. */
  Scorecard weigh(Scorecard card) {
    List<Mark> marks = new ArrayList<>();
    points.forEach(
        (property, worth) -> {
          Mark own =
              card.marks().stream()
                  .filter(mark -> mark.isAbout(property.name))
                  .findFirst()
                  .orElseThrow();
          marks.add(new Mark(property, own.status(), worth, own.reason()));
        });
    return new Scorecard(marks);
  }

  /**
   * Returns a scorecard with the same status for every property, for work that could not be
   * checked.
   */
  Scorecard all(MarkStatus status, String why) {
    return new Scorecard(
        points.entrySet().stream()
            .map(one -> new Mark(one.getKey(), status, one.getValue(), why))
            .toList());
  }
}
