package lamport.course.marks;

import java.math.BigDecimal;
import lamport.semantics.Requirement;

/**
 * One property's result. Only "holds" earns its points.
 *
 * @param property its name, such as "I"
 * @param title as in "Condition I"
 */
public record Mark(
    String property, String title, MarkStatus status, BigDecimal worth, String reason) {
  public Mark(Requirement property, MarkStatus status, BigDecimal worth, String reason) {
    this(property.name, property.title, status, worth, reason);
  }

  public boolean passed() {
    return status == MarkStatus.HOLDS;
  }

  public BigDecimal score() {
    return passed() ? worth : BigDecimal.ZERO;
  }

  public boolean isAbout(String name) {
    return property.equalsIgnoreCase(name);
  }

  Mark as(MarkStatus other, String why) {
    return new Mark(property, title, other, worth, why);
  }
}
