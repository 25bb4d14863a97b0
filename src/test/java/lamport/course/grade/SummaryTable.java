package lamport.course.grade;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import lamport.Fixtures;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;

/** Reads a summary.csv as a teacher's script would. */
final class SummaryTable {
  private SummaryTable() {}

  /** Each student's cells in the named columns, joined by spaces. */
  static Map<String, String> read(Path results, String... columns) {
    String text = Fixtures.read(results.resolve("summary.csv")).replace("\uFEFF", "");
    Map<String, String> rows = new TreeMap<>();
    try (CSVParser csv = CSVParser.parse(text, CSVFormat.RFC4180.builder().setHeader().get())) {
      csv.forEach(
          row ->
              rows.put(
                  row.get("student"),
                  Stream.of(columns).map(row::get).collect(Collectors.joining(" "))));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
    return rows;
  }
}
