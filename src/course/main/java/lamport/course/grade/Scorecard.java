package lamport.course.grade;

import com.fasterxml.jackson.core.type.TypeReference;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import lamport.io.BadInput;
import lamport.io.Json;
import org.checkerframework.checker.nullness.qual.Nullable;

/**
 * The grade under an exercise, as the JSON of a check has it. The grader and JUnit take the marks
 * from here, so they are the ones that the student sees.
 *
 * @param marks by the names of their properties
 */
public record Scorecard(BigDecimal score, BigDecimal max, Map<String, Line> marks) {
  static final String KEY = "grade";

  /** One property's mark. */
  public record Line(Grade.Status status, BigDecimal score, BigDecimal max, String reason) {}

  record InReport(@Nullable Scorecard grade) {}

  static Scorecard of(List<Grade.Mark> marks) {
    Map<String, Line> lines = new LinkedHashMap<>();
    BigDecimal score = BigDecimal.ZERO;
    BigDecimal max = BigDecimal.ZERO;
    for (Grade.Mark mark : marks) {
      lines.put(
          mark.requirement().name,
          new Line(mark.status(), mark.score(), mark.worth(), mark.reason()));
      score = score.add(mark.score());
      max = max.add(mark.worth());
    }
    return new Scorecard(score, max, lines);
  }

  /** Nothing, if the check had no exercise. */
  public static Optional<Scorecard> in(String json) {
    return Json.read(json, new TypeReference<InReport>() {}).map(InReport::grade);
  }

  public boolean hasFullMarks() {
    return score.compareTo(max) == 0;
  }

  /** Whether the property of that name, in any letter case, has such a mark. */
  public boolean has(String property, Grade.Status status) {
    return marks.entrySet().stream()
        .anyMatch(
            one -> one.getKey().equalsIgnoreCase(property) && one.getValue().status == status);
  }

  List<Grade.Mark> marksFor(Rubric rubric) {
    List<Grade.Mark> all = new ArrayList<>();
    rubric
        .points()
        .forEach(
            (requirement, worth) -> {
              Line line = marks.get(requirement.name);
              if (line == null) {
                throw new BadInput("the exercise was changed during the grading; run it again");
              }
              all.add(new Grade.Mark(requirement, line.status, worth, line.reason));
            });
    return all;
  }
}
