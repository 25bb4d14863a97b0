package lamport.lab.experiment;

import java.util.Arrays;
import lamport.io.Text;
import org.apache.commons.csv.CSVFormat;

/**
 * Builds a CSV file with a row for each run, at full precision. NaN is written as an empty cell.
 */
final class Csv {
  private final StringBuilder text = new StringBuilder();

  Csv(String header) {
    text.append(header).append('\n');
  }

  void add(Object... cells) {
    text.append(CSVFormat.DEFAULT.format(Arrays.stream(cells).map(Csv::written).toArray()))
        .append('\n');
  }

  @Override
  public String toString() {
    return text.toString();
  }

  /**
   * Puts an apostrophe before a name that starts like a formula, so that no spreadsheet runs it.
   */
  private static Object written(Object cell) {
    if (cell instanceof String name) {
      return Text.plain(name).replaceFirst("^\\s*[=+@-]", "'$0");
    }
    return cell instanceof Double number && number.isNaN() ? "" : cell;
  }
}
