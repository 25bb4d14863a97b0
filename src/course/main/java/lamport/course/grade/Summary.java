package lamport.course.grade;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;
import lamport.course.marks.Mark;
import lamport.io.BadInput;
import lamport.io.Text;
import lamport.io.TextFiles;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.apache.commons.csv.CSVRecord;

/**
 * Writes summary.csv and reads it back, even after a spreadsheet has saved it in its own format.
 */
final class Summary {
  private static final long MOST_BYTES = 64L << 20;

  /** Without it Excel reads the file in the system's own encoding. */
  private static final String BYTE_ORDER_MARK = "\uFEFF";

  private static final String STUDENT = "student";
  static final String SCORE = "score";
  static final String MAX = "max";
  static final String NOTE = "note";

  /** Cells by their headings, in any letter case. */
  record SummaryRow(Map<String, String> cells) {
    private SummaryRow() {
      this(new TreeMap<>(String.CASE_INSENSITIVE_ORDER));
    }

    static SummaryRow of(Grade grade, Rubric rubric) {
      SummaryRow row = new SummaryRow();
      row.cells.put(STUDENT, keyOf(grade.student()));
      row.cells.put("status", grade.status().toString());
      row.cells.put(SCORE, grade.hasScore() ? grade.scorecard().score().toString() : "");
      row.cells.put(MAX, rubric.total().toString());
      for (Mark mark : grade.scorecard().marks()) {
        row.cells.put(mark.property(), mark.status().toString());
      }
      row.cells.put(NOTE, grade.note());
      return row;
    }

    String get(String heading) {
      return cells.getOrDefault(heading, "");
    }

    boolean hasScore() {
      return !get(SCORE).isEmpty();
    }

    SummaryRow withNote(String note) {
      SummaryRow row = new SummaryRow();
      row.cells.putAll(cells);
      row.cells.put(NOTE, note);
      return row;
    }
  }

  private Summary() {}

  /** Returns whether the name is that of one of the fixed columns. */
  static boolean isHeading(String name) {
    return Stream.of(STUDENT, "status", SCORE, MAX, NOTE).anyMatch(name::equalsIgnoreCase);
  }

  /** Returns a student's name as it is written in the table, which is also the key of the row. */
  static String keyOf(String student) {
    return Normalizer.normalize(asText(Text.plain(student).strip()), Normalizer.Form.NFC);
  }

  static String write(List<SummaryRow> rows, Rubric rubric) {
    List<String> headings = new ArrayList<>(List.of(STUDENT, "status", SCORE, MAX));
    rubric.points().keySet().forEach(requirement -> headings.add(requirement.toString()));
    headings.add(NOTE);
    StringBuilder csv = new StringBuilder(BYTE_ORDER_MARK).append(line(headings));
    rows.forEach(row -> csv.append(line(headings.stream().map(row::get).toList())));
    return csv.toString();
  }

  /** The rows by their {@linkplain #keyOf keys}. */
  static Map<String, SummaryRow> read(Path file) {
    String text = TextFiles.read(file, MOST_BYTES);
    if (text.isBlank()) {
      return Map.of();
    }
    // Which separator a spreadsheet saves with depends on its language.
    return List.of(',', ';', '\t').stream()
        .flatMap(separator -> read(file, text, separator).stream())
        .findFirst()
        .orElseThrow(
            () -> unusable(file, "is no table of grades with the columns student and score"));
  }

  static BadInput unusable(Path file, String why) {
    return new BadInput(
        file + " " + why + ", and was left as it is; give another folder with --out");
  }

  private static Optional<Map<String, SummaryRow>> read(Path file, String text, char separator) {
    CSVFormat format =
        CSVFormat.DEFAULT.builder().setDelimiter(separator).setIgnoreSurroundingSpaces(true).get();
    List<String> headings = List.of();
    Map<String, SummaryRow> rows = new LinkedHashMap<>();
    try (CSVParser parser = CSVParser.parse(text, format)) {
      for (CSVRecord record : parser) {
        List<String> cells = record.stream().map(String::strip).toList();
        List<String> words = cells.stream().map(cell -> cell.toLowerCase(Locale.ROOT)).toList();
        if (words.containsAll(List.of(STUDENT, SCORE))) {
          headings = cells;
          continue;
        }
        SummaryRow row = new SummaryRow();
        for (int i = 0; i < Math.min(headings.size(), cells.size()); i++) {
          // If the separator is not a comma, numbers may have a decimal comma.
          String cell = cells.get(i);
          row.cells.putIfAbsent(
              headings.get(i),
              separator != ',' && cell.matches("\\d+,\\d+") ? cell.replace(',', '.') : cell);
        }
        String student = row.get(STUDENT);
        SummaryRow other = student.isEmpty() ? null : rows.put(keyOf(student), row);
        if (other != null && !other.equals(row)) {
          long line = parser.getCurrentLineNumber();
          throw unusable(file, "has a second row for " + student + " in line " + line);
        }
      }
    } catch (IOException | UncheckedIOException notWithThisSeparator) {
      return Optional.empty();
    }
    return headings.isEmpty() ? Optional.empty() : Optional.of(rows);
  }

  private static String line(List<String> cells) {
    return CSVFormat.RFC4180.format(cells.stream().map(Summary::asText).toArray()) + "\r\n";
  }

  /** A spreadsheet would run a cell that starts like a formula. An apostrophe keeps it text. */
  private static String asText(String text) {
    String line = Text.plain(text);
    return line.matches("\\s*[=+\\-@].*") ? "'" + line : line;
  }
}
