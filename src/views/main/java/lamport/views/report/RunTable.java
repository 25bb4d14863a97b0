package lamport.views.report;

import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.stream.IntStream;
import lamport.checker.replay.Trace;
import lamport.checker.replay.TracedStep;
import lamport.io.Text;
import lamport.views.report.StepDescription.StepLine;

/**
 * A run as a table for the terminal: a row per step, a column per process, and one for source
 * lines.
 */
public final class RunTable {
  /** If more processes than this take steps, they all share one column. */
  private static final int MOST_COLUMNS = 6;

  /**
   * The width of a table with three or more process columns. Other tables use {@link Text#WIDTH}.
   */
  private static final int WIDEST_TABLE = 132;

  private static final int NARROWEST_COLUMN = 24;

  /**
   * The width of the source column, which fits beside two of the narrowest process columns. Longer
   * entries wrap.
   */
  private static final int WIDEST_PLACE = 40;

  private final Trace trace;
  private final Collection<Integer> marked;
  private final List<TracedStep> rows;
  private final List<Integer> columns;

  /** The blank left margin, which is as wide as a step number with its star and a space. */
  private final String margin;

  private RunTable(Trace trace, Collection<Integer> marked) {
    this.trace = trace;
    this.marked = marked;
    rows = trace.rows();
    margin = " ".repeat(Math.max(7, String.valueOf(trace.steps().size()).length() + 2));
    List<Integer> working = rows.stream().map(TracedStep::process).distinct().sorted().toList();
    columns =
        trace.processes() <= MOST_COLUMNS
            ? IntStream.range(0, trace.processes()).boxed().toList()
            : working.size() <= MOST_COLUMNS ? working : List.of();
  }

  /** Renders a trace, with a star before each of the marked step numbers. */
  public static String of(Trace trace, Collection<Integer> marked) {
    return new RunTable(trace, marked).render();
  }

  private String render() {
    List<List<StepLine>> described =
        rows.stream().map(row -> StepDescription.of(row, trace).lines()).toList();
    int placeWidth =
        described.stream()
            .flatMap(List::stream)
            .flatMap(line -> placeOf(line).stream())
            .mapToInt(String::length)
            .max()
            .orElse(0);

    int count = Math.max(1, columns.size());
    int room = count <= 2 ? Text.WIDTH : WIDEST_TABLE;
    int widest = Math.max(NARROWEST_COLUMN, (room - margin.length() - placeWidth) / count - 2);
    List<List<StepLine>> cells = new ArrayList<>();
    int[] widths = new int[count];
    for (int row = 0; row < rows.size(); row++) {
      int column = column(rows.get(row));
      cells.add(wrapped(described.get(row), rows.get(row), widest));
      cells
          .get(row)
          .forEach(line -> widths[column] = Math.max(widths[column], line.text().length()));
    }
    int[] offsets = new int[count + 1];
    StringBuilder heading = new StringBuilder(inMargin("step"));
    for (int column = 0; column < count; column++) {
      String name = columns.isEmpty() ? "" : "P" + columns.get(column);
      heading.append(name).append(" ".repeat(Math.max(widths[column], 8) + 2 - name.length()));
      offsets[column + 1] = heading.length() - margin.length();
    }
    heading.append(placeWidth > 0 ? "source" : "");
    StringBuilder table = new StringBuilder(heading.toString().stripTrailing()).append('\n');
    if (trace.run().folded() > 0) {
      table.append(rule(StepDescription.ofFold(trace)));
    }
    for (int row = 0; row < rows.size(); row++) {
      addRow(table, rows.get(row), cells.get(row), offsets[column(rows.get(row))], offsets[count]);
    }
    if (trace.run().loops()) {
      table.append(rule("and back to step " + (trace.run().loopStart() + 1)));
    }
    return table.toString();
  }

  /**
   * Wraps a step's lines to the column's width. A source location starts on the first row of its
   * line.
   */
  private List<StepLine> wrapped(List<StepLine> lines, TracedStep traced, int width) {
    List<StepLine> cell = new ArrayList<>();
    for (StepLine line : lines) {
      String owner = columns.isEmpty() && cell.isEmpty() ? "P" + traced.process() + " " : "";
      List<String> parts = Text.wrap(owner + line.text(), width, "    ");
      List<String> places = placeOf(line);
      for (int i = 0; i < Math.max(parts.size(), places.size()); i++) {
        cell.add(
            new StepLine(
                i < parts.size() ? parts.get(i) : "", i < places.size() ? places.get(i) : ""));
      }
    }
    return cell;
  }

  private List<String> placeOf(StepLine line) {
    return columns.size() <= 2
        ? Text.wrap(line.place(), WIDEST_PLACE, "  ")
        : List.of(line.place());
  }

  private void addRow(
      StringBuilder table, TracedStep traced, List<StepLine> cell, int offset, int placeOffset) {
    if (trace.run().loops() && traced.number() == trace.run().loopStart() + 1) {
      table.append(rule("the loop"));
    }
    String number = (marked.contains(traced.number()) ? "*" : "") + traced.number();
    for (int i = 0; i < cell.size(); i++) {
      StepLine line = cell.get(i);
      table.append(i == 0 ? inMargin(number) : margin);
      table.append(" ".repeat(offset)).append(line.text());
      if (!line.place().isEmpty()) {
        table.append(" ".repeat(placeOffset - offset - line.text().length())).append(line.place());
      }
      table.append('\n');
    }
  }

  private String inMargin(String text) {
    return margin.substring(text.length() + 1) + text + " ";
  }

  private String rule(String words) {
    return Text.paragraph(margin + "--- " + words + " ---", margin + "    ");
  }

  private int column(TracedStep traced) {
    return Math.max(0, columns.indexOf(traced.process()));
  }
}
