package lamport.lab.analyze;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import lamport.io.BadInput;
import lamport.io.Text;

/**
 * The files being read. It builds error messages that name a line, and collects skipped lines and
 * warnings. Line numbers continue from one file to the next, so that one number identifies both the
 * file and the line.
 */
final class NumberedLines {
  private static final int MOST_EVENTS = 5_000_000;
  private static final int MOST_PROCESSES = 10_000;
  private static final long MOST_VECTOR_ENTRIES = 200_000_000;
  private static final String LIMITS =
      "at most %s events and %s processes, and at most %s as their product"
          .formatted(
              Text.number(MOST_EVENTS),
              Text.number(MOST_PROCESSES),
              Text.number(MOST_VECTOR_ENTRIES));

  private static final Pattern DIGITS = Pattern.compile("\\d+");
  private static final int LONGEST_NUMBER = 20;
  private static final long MOST_IN_A_VECTOR = 999_999_999;
  private static final int LONGEST_QUOTE = 60;

  /** Alphabetical, with P2 ahead of P10. */
  static final Comparator<String> BY_NAME =
      Comparator.comparing(NumberedLines::withNumbersPadded, String.CASE_INSENSITIVE_ORDER)
          .thenComparing(Comparator.naturalOrder());

  /** A line that belongs to no event, as the file has it. */
  record Skipped(int line, String text) {}

  final String name;
  final List<Skipped> skipped = new ArrayList<>();

  /** A sentence for each assumption that a reader had to make. */
  final List<String> warnings = new ArrayList<>();

  /** Why it is not known whether the stamps are right; empty if it is. */
  String doubt = "";

  /** The name of each file. Its key is the total number of lines in the files before it. */
  private final TreeMap<Integer, String> files = new TreeMap<>();

  NumberedLines(String name) {
    this.name = name;
    files.put(0, name);
  }

  void addFile(String file, int linesBefore) {
    files.put(linesBefore, file);
  }

  String fileOf(int line) {
    return entryOf(line).getValue();
  }

  int lineInFile(int line) {
    return line - entryOf(line).getKey();
  }

  String place(int line) {
    return fileOf(line) + ", line " + lineInFile(line);
  }

  /** Like {@link #place}, but names the file only if there are several. */
  String shortPlace(int line) {
    return files.size() > 1 ? place(line) : "line " + line;
  }

  /** Like {@link #shortPlace}, but for a table whose column is already headed "Line". */
  String cell(int line) {
    return files.size() > 1 ? place(line) : "" + line;
  }

  BadInput error(int line, String what) {
    return new BadInput(place(line) + ": " + what);
  }

  void skip(int line, String text) {
    skipped.add(new Skipped(line, text));
  }

  void requireWithinLimits(long events, long processes) {
    if (events > MOST_EVENTS
        || processes > MOST_PROCESSES
        || events * processes > MOST_VECTOR_ENTRIES) {
      throw new BadInput(name + ": it is too large: an execution has " + LIMITS);
    }
  }

  /** Returns a claimed vector, and throws unless it has a number that fits for each process. */
  int[] vectorOf(List<Long> entries, int width, Supplier<List<String>> processes, int line) {
    if (entries.size() != width) {
      throw error(
          line, "a vector needs an entry for each of " + String.join(", ", processes.get()));
    } else if (entries.stream().anyMatch(entry -> entry > MOST_IN_A_VECTOR)) {
      throw error(line, "an entry of a vector has at most 9 digits");
    }
    return entries.stream().mapToInt(Long::intValue).toArray();
  }

  static String quote(String text) {
    String line = text.strip();
    boolean isLong = line.length() > LONGEST_QUOTE;
    return "'" + Text.plain(isLong ? line.substring(0, LONGEST_QUOTE) + "…" : line) + "'";
  }

  private Map.Entry<Integer, String> entryOf(int line) {
    return Objects.requireNonNull(files.lowerEntry(Math.max(line, 1)));
  }

  private static String withNumbersPadded(String name) {
    return DIGITS
        .matcher(name)
        .replaceAll(n -> "0".repeat(Math.max(0, LONGEST_NUMBER - n.group().length())) + n.group());
  }
}
