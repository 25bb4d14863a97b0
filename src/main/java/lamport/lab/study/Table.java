package lamport.lab.study;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import lamport.io.Text;
import org.apache.commons.csv.CSVFormat;

/**
 * Rows of words, numbers and {@link Statistics}s. A column has a key for programs and a heading.
 */
public final class Table {
  /** A cell that people read to two decimals. */
  public record Percent(double value) {
    @Override
    public String toString() {
      return Decimals.hundredths(value);
    }
  }

  private final List<String> keys = new ArrayList<>();
  private final List<String> headings = new ArrayList<>();
  private final List<List<Object>> rows = new ArrayList<>();

  /** A table that only programs read. */
  public static Table withKeys(String... keys) {
    Table table = new Table();
    for (String key : keys) {
      table.column(key, key);
    }
    return table;
  }

  public Table column(String key, String heading) {
    keys.add(key);
    headings.add(heading);
    return this;
  }

  public void add(Object... cells) {
    if (cells.length != keys.size()) {
      throw new IllegalArgumentException(cells.length + " cells for the columns " + keys);
    }
    rows.add(List.of(cells));
  }

  /** The headings and then the rows, as people read them. */
  List<List<String>> shown() {
    List<List<String>> lines = new ArrayList<>(List.of(headings));
    for (List<Object> row : rows) {
      lines.add(
          row.stream()
              .map(c -> c instanceof Double d ? Decimals.of(d) : Text.plain(c.toString()))
              .toList());
    }
    return lines;
  }

  String text() {
    List<List<String>> lines = shown();
    int[] widths =
        IntStream.range(0, keys.size())
            .map(at -> lines.stream().mapToInt(line -> line.get(at).length()).max().orElseThrow())
            .toArray();
    StringBuilder text = new StringBuilder();
    for (List<String> line : lines) {
      StringBuilder padded = new StringBuilder();
      for (int at = 0; at < widths.length; at++) {
        String padding = " ".repeat(widths[at] - line.get(at).length());
        padded.append("  ").append(at == 0 ? line.get(at) + padding : padding + line.get(at));
      }
      text.append(padded.toString().stripTrailing()).append('\n');
    }
    return text.toString();
  }

  /** At full precision. A figure that is undefined is left empty. */
  public String csv() {
    return CSVFormat.DEFAULT.format(keys.toArray())
        + "\n"
        + rows.stream()
            .map(row -> row.stream().map(Table::forCsv))
            .map(row -> CSVFormat.DEFAULT.format(row.toArray()) + "\n")
            .collect(Collectors.joining());
  }

  /** A spreadsheet would run a name that starts like a formula. */
  private static Object forCsv(Object cell) {
    if (cell instanceof String text) {
      return Text.plain(text).replaceFirst("^\\s*[=+@-]", "'$0");
    }
    return cell instanceof Double number && number.isNaN() ? "" : cell;
  }

  ArrayNode json() {
    ArrayNode json = JsonNodeFactory.instance.arrayNode();
    for (List<Object> row : rows) {
      ObjectNode node = json.addObject();
      for (int at = 0; at < keys.size(); at++) {
        put(node, keys.get(at), row.get(at));
      }
    }
    return json;
  }

  private static void put(ObjectNode node, String key, Object cell) {
    if (cell instanceof Statistics spread) {
      ObjectNode figures = node.putObject(key).put("runs", spread.runs());
      put(figures, "mean", spread.mean());
      put(figures, "deviation", spread.deviation());
      put(figures, "min", spread.min());
      put(figures, "max", spread.max());
    } else if (cell instanceof Percent percent) {
      put(node, key, percent.value());
    } else if (cell instanceof Double number && number.isNaN()) {
      node.putNull(key);
    } else if (cell instanceof Double number) {
      node.put(key, number);
    } else if (cell instanceof Number number) {
      node.put(key, number.longValue());
    } else {
      node.put(key, cell.toString());
    }
  }
}
