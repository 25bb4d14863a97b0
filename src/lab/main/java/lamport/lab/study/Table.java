package lamport.lab.study;

import com.fasterxml.jackson.annotation.JsonValue;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.StringJoiner;
import java.util.function.Function;
import lamport.io.Text;

/**
 * A table whose rows are objects of type R. Each column has a key for JSON, a heading for people,
 * and a function that gets its cell from a row.
 */
public final class Table<R> {
  /** A percentage that is shown with two decimals, and has full precision in JSON. */
  public record Percent(@JsonValue double value) {
    @Override
    public String toString() {
      return Decimals.hundredths(value);
    }
  }

  /** A count that is shown as a percentage of its whole, and is a plain number in JSON. */
  public record Share(@JsonValue long count, long whole) {
    @Override
    public String toString() {
      return Decimals.tenths(100.0 * count / whole) + "% (" + count + " of " + whole + ")";
    }
  }

  private record Column<R>(
      String key, String heading, boolean alignsLeft, Function<R, Object> cell) {}

  private final List<R> rows;
  private final List<Column<R>> columns = new ArrayList<>();

  public Table(List<R> rows) {
    this.rows = rows;
  }

  /** Adds a column. The first is aligned to the left, and the others to the right. */
  public Table<R> column(String key, String heading, Function<R, Object> cell) {
    columns.add(new Column<>(key, heading, columns.isEmpty(), cell));
    return this;
  }

  public Table<R> leftColumn(String heading, Function<R, Object> cell) {
    columns.add(new Column<>(heading, heading, true, cell));
    return this;
  }

  /** Returns the headings and then the rows, as formatted text. */
  List<List<String>> shown() {
    List<List<String>> lines = new ArrayList<>();
    lines.add(columns.stream().map(Column::heading).toList());
    for (R row : rows) {
      lines.add(
          columns.stream()
              .map(column -> column.cell().apply(row))
              .map(c -> c instanceof Double d ? Decimals.of(d) : Text.plain(c.toString()))
              .toList());
    }
    return lines;
  }

  public String text() {
    List<List<String>> lines = shown();
    int[] widths = new int[columns.size()];
    lines.forEach(line -> Arrays.setAll(widths, at -> Math.max(widths[at], line.get(at).length())));
    StringBuilder text = new StringBuilder();
    for (List<String> line : lines) {
      StringJoiner padded = new StringJoiner("  ", "  ", "");
      for (int at = 0; at < widths.length; at++) {
        String padding = " ".repeat(widths[at] - line.get(at).length());
        padded.add(columns.get(at).alignsLeft() ? line.get(at) + padding : padding + line.get(at));
      }
      text.append(padded.toString().stripTrailing()).append('\n');
    }
    return text.toString();
  }

  /** Each row's cells by their keys, at full precision. */
  List<Map<String, Object>> values() {
    List<Map<String, Object>> values = new ArrayList<>();
    for (R row : rows) {
      Map<String, Object> cells = new LinkedHashMap<>();
      columns.forEach(column -> cells.put(column.key(), column.cell().apply(row)));
      values.add(cells);
    }
    return values;
  }
}
