package lamport.report;

import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import lamport.io.Text;
import lamport.replay.Trace;
import lamport.replay.TracedStep;

/** A run as a table for the terminal: a row per step, and a column per process. */
public final class RunTable {
  /** With more processes than this at work, they share one column. */
  private static final int MOST_COLUMNS = 6;

  private static final int WIDEST_TABLE = 132;
  private static final String MARGIN = " ".repeat(7);

  private final Trace trace;
  private final Collection<Integer> marked;
  private final List<TracedStep> rows;
  private final List<Integer> columns;

  private RunTable(Trace trace, Collection<Integer> marked) {
    this.trace = trace;
    this.marked = marked;
    rows =
        Stream.concat(
                trace.origins().stream().filter(TracedStep::isEventful), trace.shown().stream())
            .toList();
    List<Integer> working = rows.stream().map(TracedStep::process).distinct().sorted().toList();
    columns =
        trace.processes() <= MOST_COLUMNS
            ? IntStream.range(0, trace.processes()).boxed().toList()
            : working.size() <= MOST_COLUMNS ? working : List.of();
  }

  /** The steps with the given numbers get a star. */
  public static String of(Trace trace, Collection<Integer> marked) {
    return new RunTable(trace, marked).render();
  }

  private String render() {
    int count = Math.max(1, columns.size());
    int widest = Math.max(24, (WIDEST_TABLE - MARGIN.length()) / count - 2);
    List<List<String>> cells = new ArrayList<>();
    int[] widths = new int[count];
    for (TracedStep traced : rows) {
      List<String> cell = new ArrayList<>();
      String owner = columns.isEmpty() ? "P" + traced.process() + " " : "";
      for (String line : StepDescription.of(traced, trace).lines()) {
        cell.addAll(Text.wrap((cell.isEmpty() ? owner : "") + line, widest, "    "));
      }
      cell.forEach(
          line -> widths[column(traced)] = Math.max(widths[column(traced)], line.length()));
      cells.add(cell);
    }
    int[] offsets = new int[count];
    StringBuilder heading = new StringBuilder("  step ");
    for (int column = 0; column < columns.size(); column++) {
      offsets[column] = heading.length() - MARGIN.length();
      String name = "P" + columns.get(column);
      heading.append(name).append(" ".repeat(Math.max(widths[column], 8) + 2 - name.length()));
    }
    StringBuilder table = new StringBuilder(heading.toString().stripTrailing()).append('\n');
    if (trace.run().folded() > 0) {
      table.append(rule(StepDescription.ofFold(trace)));
    }
    for (int row = 0; row < rows.size(); row++) {
      addRow(table, rows.get(row), cells.get(row), offsets[column(rows.get(row))]);
    }
    if (trace.run().loops()) {
      table.append(rule("and back to step " + (trace.run().loopStart() + 1)));
    }
    return table.toString();
  }

  private void addRow(StringBuilder table, TracedStep traced, List<String> cell, int offset) {
    if (trace.run().loops() && traced.number() == trace.run().loopStart() + 1) {
      table.append(rule("the loop"));
    }
    String number = (marked.contains(traced.number()) ? "*" : "") + traced.number();
    for (int i = 0; i < cell.size(); i++) {
      table.append(i == 0 ? " ".repeat(Math.max(0, 6 - number.length())) + number + " " : MARGIN);
      table.append(" ".repeat(offset)).append(cell.get(i)).append('\n');
    }
  }

  private static String rule(String words) {
    return MARGIN + "--- " + words + " ---\n";
  }

  private int column(TracedStep traced) {
    return Math.max(0, columns.indexOf(traced.process()));
  }
}
