package lamport.lab.experiment;

import java.util.Arrays;
import lamport.io.Text;
import org.apache.commons.csv.CSVFormat;

/** A row for each run, at full precision. A figure that is undefined is left empty. */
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

  /** A spreadsheet would run a name that starts like a formula. */
  private static Object written(Object cell) {
    if (cell instanceof String name) {
      return Text.plain(name).replaceFirst("^\\s*[=+@-]", "'$0");
    }
    return cell instanceof Double number && number.isNaN() ? "" : cell;
  }
}
