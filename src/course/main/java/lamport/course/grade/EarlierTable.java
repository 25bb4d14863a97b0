package lamport.course.grade;

import java.math.BigDecimal;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import lamport.io.Text;
import lamport.io.TextFiles;

/**
 * The existing content of summary.csv. A student who cannot be graded this time keeps the score
 * found there.
 */
final class EarlierTable {
  private final Map<String, Summary.SummaryRow> rows;
  private final Rubric rubric;
  private final boolean hasOtherPoints;

  private EarlierTable(
      Map<String, Summary.SummaryRow> rows, Rubric rubric, boolean hasOtherPoints) {
    this.rows = rows;
    this.rubric = rubric;
    this.hasOtherPoints = hasOtherPoints;
  }

  /**
   * Reads the table, and throws if it has other students, whose grades would be overwritten.
   *
   * @param scale the file that records the {@link #scaleOf points} with which the table was written
   */
  static EarlierTable read(Path summary, Path scale, List<StudentWork> entries, Rubric rubric) {
    Map<String, Summary.SummaryRow> rows =
        Files.isRegularFile(summary) ? Summary.read(summary) : Map.of();
    Set<String> others = new LinkedHashSet<>(rows.keySet());
    entries.forEach(entry -> others.remove(Summary.keyOf(entry.student())));
    if (others.stream().anyMatch(name -> name.contains("\uFFFD"))) {
      throw Summary.unusable(summary, "was saved in another encoding than UTF-8");
    } else if (!others.isEmpty()) {
      String count = Text.count(others.size(), "other student");
      throw Summary.unusable(
          summary, "has the grades of " + count + ", such as " + others.iterator().next());
    }
    boolean hasOtherPoints =
        Files.isRegularFile(scale) && !TextFiles.read(scale, 1 << 20).equals(scaleOf(rubric));
    return new EarlierTable(rows, rubric, hasOtherPoints);
  }

  /** Returns a canonical text for a rubric's points, independent of their order. */
  static String scaleOf(Rubric rubric) {
    return rubric.points().entrySet().stream()
        .filter(one -> one.getValue().signum() != 0)
        .map(one -> one.getKey() + "=" + one.getValue().stripTrailingZeros().toPlainString() + "\n")
        .map(line -> line.toLowerCase(Locale.ROOT))
        .sorted()
        .collect(Collectors.joining());
  }

  /** Returns whether the student has an earlier score that was given under the current points. */
  boolean keepsScoreOf(String student) {
    Summary.SummaryRow row = rows.get(Summary.keyOf(student));
    return row != null && row.hasScore() && !hasOtherPoints && !hasOtherMaximum(row);
  }

  /**
   * Returns the row for a student who got no score this time. An earlier score is kept if the
   * points are unchanged, and is otherwise mentioned in the note.
   */
  Summary.SummaryRow rowFor(Grade grade) {
    Summary.SummaryRow earlier = rows.get(Summary.keyOf(grade.student()));
    Summary.SummaryRow row = Summary.SummaryRow.of(grade, rubric);
    if (earlier == null) {
      return row;
    } else if (keepsScoreOf(grade.student())) {
      return earlier.withNote("kept from an earlier grading, since now " + grade.note());
    } else if (earlier.hasScore()) {
      String max = earlier.get(Summary.MAX).isEmpty() ? "" : " of " + earlier.get(Summary.MAX);
      return row.withNote(
          "had "
              + earlier.get(Summary.SCORE)
              + max
              + " before the points changed; "
              + grade.note());
    }
    // The earlier note may hold a score from before the points changed, so it is never dropped.
    String note = earlier.get(Summary.NOTE);
    String cause = Text.plain(grade.note()).strip();
    return row.withNote(
        note.endsWith(cause) ? note : (note.isEmpty() ? "" : note + "; then ") + cause);
  }

  private boolean hasOtherMaximum(Summary.SummaryRow row) {
    String max = row.get(Summary.MAX);
    return max.matches("\\d+(\\.\\d+)?") && new BigDecimal(max).compareTo(rubric.total()) != 0;
  }
}
