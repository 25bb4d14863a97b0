package lamport.grade;

import java.math.BigDecimal;
import java.util.EnumMap;
import java.util.Map;
import java.util.Set;
import lamport.io.BadInput;
import lamport.specs.Property;

/** The points for each property that is checked. */
public record Rubric(Map<Property, BigDecimal> points) {
  public static Rubric onePointEach(Set<Property> properties) {
    Map<Property, BigDecimal> points = new EnumMap<>(Property.class);
    properties.forEach(property -> points.put(property, BigDecimal.ONE));
    return new Rubric(points);
  }

  /** Reads text such as {@code I=5,II=2.5}. */
  public static Rubric parse(String text) {
    Map<Property, BigDecimal> points = new EnumMap<>(Property.class);
    for (String part : text.split(",", -1)) {
      String[] sides = part.strip().split("\\s*=\\s*", -1);
      if (sides.length != 2 || !sides[1].matches("\\d{1,6}(\\.\\d{1,6})?")) {
        throw new BadInput("--points takes a list such as I=5,II=2.5, not '" + part + "'");
      }
      try {
        Property property = Property.listed(sides[0]).iterator().next();
        if (!Property.conditions().contains(property)) {
          throw new BadInput("--points: choose from " + Property.conditions());
        } else if (points.put(property, new BigDecimal(sides[1])) != null) {
          throw new BadInput("--points names " + property + " twice");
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
