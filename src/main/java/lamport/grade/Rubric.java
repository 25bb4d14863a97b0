package lamport.grade;

import java.math.BigDecimal;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import lamport.io.BadInput;
import lamport.problems.mutex.Mutex;
import lamport.semantics.Requirement;

/** The points for each property that is checked. */
public record Rubric(Map<Requirement, BigDecimal> points) {
  public static Rubric onePointEach(List<Requirement> requirements) {
    Map<Requirement, BigDecimal> points = new LinkedHashMap<>();
    requirements.forEach(requirement -> points.put(requirement, BigDecimal.ONE));
    return new Rubric(points);
  }

  /** Reads text such as {@code I=5,II=2.5}. */
  public static Rubric parse(String text) {
    Map<Requirement, BigDecimal> points =
        new TreeMap<>(Comparator.comparingInt(Mutex.CONDITIONS::indexOf));
    for (String part : text.split(",", -1)) {
      String[] sides = part.strip().split("\\s*=\\s*", -1);
      if (sides.length != 2 || !sides[1].matches("\\d{1,6}(\\.\\d{1,6})?")) {
        throw new BadInput("--points takes a list such as I=5,II=2.5, not '" + part + "'");
      }
      try {
        Requirement requirement = Requirement.listed(sides[0], Mutex.CONDITIONS).get(0);
        if (points.put(requirement, new BigDecimal(sides[1])) != null) {
          throw new BadInput("--points names " + requirement + " twice");
        }
      } catch (IllegalArgumentException e) {
        throw new BadInput("--points: " + e.getMessage(), e);
      }
    }
    return new Rubric(points);
  }

  public BigDecimal total() {
    return points.values().stream().reduce(BigDecimal.ZERO, BigDecimal::add);
  }
}
