package lamport.lab.sync;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import lamport.io.BadInput;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVParser;
import org.apache.commons.csv.CSVRecord;

/**
 * The header of a graph file that is a table with more columns than sender and receiver.
 *
 * @param ends the indexes of those two columns, in the file's order
 */
record EdgeTable(char delimiter, List<String> columns, List<Integer> ends) {
  static final Set<String> SOURCES = Set.of("from", "source", "src", "sender");
  static final Set<String> TARGETS = Set.of("to", "target", "dst", "destination", "receiver");

  /** Columns about timing. They are refused, since ignoring them would simulate something else. */
  private static final Pattern TIMING =
      Pattern.compile("(?i)[μµξτκ].*|(?:mu|xi|tau|kappa)\\b.*|.*(?:delay|latency|weight|period).*");

  private static final Pattern TWO_WAY =
      Pattern.compile("(?i).*(?:directed|direction|both|mutual|(?:two|one).way).*");

  static Optional<EdgeTable> ofHeader(String line) {
    for (char delimiter : ",;\t".toCharArray()) {
      List<String> columns = line.indexOf(delimiter) < 0 ? List.of() : cells(line, delimiter);
      List<Integer> sources = columnsNamed(SOURCES, columns);
      List<Integer> targets = columnsNamed(TARGETS, columns);
      if (columns.size() > 2 && sources.size() == 1 && targets.size() == 1) {
        int from = sources.get(0);
        int to = targets.get(0);
        return Optional.of(
            new EdgeTable(delimiter, columns, List.of(Math.min(from, to), Math.max(from, to))));
      }
    }
    return Optional.empty();
  }

  /** Returns just the row's sender and receiver, or the row unchanged if it has too few cells. */
  String endsOf(String row) {
    List<String> cells = cells(row, delimiter);
    return cells.size() <= ends.get(1)
        ? row
        : ends.stream().map(cells::get).collect(Collectors.joining(","));
  }

  void requireOnlyRemarks(String row, Path file, int line) {
    List<String> cells = cells(row, delimiter);
    for (int i = 0; i < Math.min(cells.size(), columns.size()); i++) {
      String column = columns.get(i);
      String cell = cells.get(i);
      if (ends.contains(i) || cell.isEmpty() || cell.equalsIgnoreCase("directed")) {
        continue;
      }
      String place = file + ":" + line + ": the column '" + column + "' cannot be used: ";
      if (TIMING.matcher(column).matches()) {
        throw new BadInput(place + "all arcs have the same --mu, --xi and --tau; remove it");
      } else if (TWO_WAY.matcher(column).matches() || TWO_WAY.matcher(cell).matches()) {
        throw new BadInput(place + "each row is one way; remove it, and give each way its row");
      }
    }
  }

  private static List<Integer> columnsNamed(Set<String> names, List<String> columns) {
    return IntStream.range(0, columns.size())
        .filter(i -> names.contains(columns.get(i).toLowerCase(Locale.ROOT)))
        .boxed()
        .toList();
  }

  /** Splits a line into cells. Returns an empty list if a quotation mark is not closed. */
  private static List<String> cells(String line, char delimiter) {
    CSVFormat format = CSVFormat.DEFAULT.builder().setDelimiter(delimiter).setTrim(true).get();
    try (CSVParser parser = CSVParser.parse(line, format)) {
      return parser.stream().findFirst().map(CSVRecord::toList).orElse(List.of());
    } catch (IOException | UncheckedIOException e) {
      return List.of();
    }
  }
}
