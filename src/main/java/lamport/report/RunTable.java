package lamport.report;

import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import lamport.io.Text;
import lamport.replay.Trace;
import lamport.replay.TracedMessage;
import lamport.replay.TracedStep;
import lamport.specs.Phase;
import lamport.specs.Step;

/** A run as a table for the terminal: a row per step, and a column per process. */
public final class RunTable {
  /** With more processes than this at work, they share one column. */
  private static final int MOST_COLUMNS = 6;

  private static final int WIDEST_TABLE = 132;
  private static final int MOST_PRINTED_LINES = 10;
  private static final String MARGIN = " ".repeat(7);

  private final Trace trace;
  private final Collection<Integer> marked;
  private final List<TracedStep> rows;
  private final List<Integer> columns;

  private RunTable(Trace trace, Collection<Integer> marked) {
    this.trace = trace;
    this.marked = marked;
    List<TracedStep> all =
        Stream.concat(
                trace.origins().stream().filter(TracedStep::isEventful), trace.shown().stream())
            .toList();
    rows = all;
    List<Integer> working = all.stream().map(TracedStep::process).distinct().sorted().toList();
    columns =
        trace.processes() <= MOST_COLUMNS
            ? IntStream.range(0, trace.processes()).boxed().toList()
            : working.size() <= MOST_COLUMNS ? working : List.of();
  }

  /** The steps with the given numbers get a star. */
  public static String of(Trace trace, Collection<Integer> marked) {
    return new RunTable(trace, marked).render();
  }

  /** What a process did in one step, a line per fact. */
  public static List<String> linesOf(TracedStep moment, Trace trace) {
    List<String> lines = new ArrayList<>();
    boolean isEvent =
        !moment.is(Step.Kind.ENTER)
            && !moment.is(Step.Kind.LOSE)
            && !moment.is(Step.Kind.CRASH)
            && !moment.is(Step.Kind.PHONE_CALL);
    boolean showsTime = trace.clocked() && isEvent && moment.thrown().isEmpty();
    lines.add((showsTime ? "[" + moment.time() + "] " : "") + action(moment));
    moment.facts().forEach(fact -> lines.add("  " + fact));
    List<TracedMessage> sent = moment.is(Step.Kind.APP_SEND) ? List.of() : moment.sent();
    String verb = moment.step() == null && moment.number() > 0 ? "  has sent " : "  sends ";
    for (int from = 0, to = 1; from < sent.size(); from = to++) {
      while (to < sent.size() && sent.get(to).text().equals(sent.get(from).text())) {
        to++;
      }
      lines.add(verb + sent.get(from).text() + " to " + addressees(sent.subList(from, to), trace));
    }
    List<String> printed = moment.printed().lines().toList();
    printed.stream().limit(MOST_PRINTED_LINES).forEach(line -> lines.add("  | " + line));
    if (printed.size() > MOST_PRINTED_LINES) {
      lines.add("  | (" + Text.count(printed.size() - MOST_PRINTED_LINES, "more line") + ")");
    }
    if (!moment.thrown().isEmpty()) {
      lines.add("  THROWS");
    }
    return lines.stream().map(Text::plain).toList();
  }

  private String render() {
    int count = Math.max(1, columns.size());
    int widest = Math.max(24, (WIDEST_TABLE - MARGIN.length()) / count - 2);
    List<List<String>> cells = new ArrayList<>();
    int[] widths = new int[count];
    for (TracedStep moment : rows) {
      List<String> cell = new ArrayList<>();
      String owner = columns.isEmpty() ? "P" + moment.process() + " " : "";
      for (String line : linesOf(moment, trace)) {
        cell.addAll(Text.wrap((cell.isEmpty() ? owner : "") + line, widest, "    "));
      }
      cell.forEach(
          line -> widths[column(moment)] = Math.max(widths[column(moment)], line.length()));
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
      table.append(MARGIN).append("--- ").append(Wording.fold(trace)).append(" ---\n");
    }
    for (int row = 0; row < rows.size(); row++) {
      addRow(table, rows.get(row), cells.get(row), offsets[column(rows.get(row))]);
    }
    if (trace.run().loops()) {
      table
          .append(MARGIN)
          .append("--- and back to step ")
          .append(trace.run().loopStart() + 1)
          .append(" ---\n");
    }
    return table.toString();
  }

  private void addRow(StringBuilder table, TracedStep moment, List<String> cell, int offset) {
    if (trace.run().loops() && moment.number() == trace.run().loopStart() + 1) {
      table.append(MARGIN).append("--- the loop ---\n");
    }
    String number = (marked.contains(moment.number()) ? "*" : "") + moment.number();
    for (int i = 0; i < cell.size(); i++) {
      table.append(i == 0 ? " ".repeat(Math.max(0, 6 - number.length())) + number + " " : MARGIN);
      table.append(" ".repeat(offset)).append(cell.get(i)).append('\n');
    }
  }

  private int column(TracedStep moment) {
    return Math.max(0, columns.indexOf(moment.process()));
  }

  private static String action(TracedStep moment) {
    Step step = moment.step();
    if (step == null && moment.number() > 0) {
      return "is " + moment.phase().name().toLowerCase(Locale.ROOT);
    } else if (step == null) {
      return moment.phase() == Phase.HOLDING ? "starts, HOLDING" : "starts";
    }
    return switch (step.kind) {
      case REQUEST -> "requests";
      case ENTER -> moment.thrown().isEmpty() ? "ENTERS" : "is asked whether it may enter";
      case RELEASE -> "releases";
      case DELIVER -> "gets " + taken(moment, step);
      case DUPLICATE -> "gets a duplicate of " + taken(moment, step);
      case LOSE -> "LOST: " + taken(moment, step);
      case APP_SEND ->
          "sends "
              + (moment.sent().isEmpty() ? "app" : moment.sent().get(0).text())
              + " to P"
              + step.peer;
      case PHONE_CALL -> "phones P" + step.peer;
      case CRASH -> "CRASHES";
      case EVENT -> "acts";
    };
  }

  private static String taken(TracedStep moment, Step step) {
    TracedMessage message = Objects.requireNonNull(moment.taken());
    boolean overtakes =
        moment.inTransit().stream()
            .anyMatch(
                other ->
                    other.from() == step.peer
                        && other.to() == step.process
                        && other.id() < message.id());
    return message.text() + " from P" + step.peer + (overtakes ? ", out of order" : "");
  }

  private static String addressees(List<TracedMessage> messages, Trace trace) {
    List<String> names = messages.stream().map(message -> "P" + message.to()).toList();
    boolean toAllOthers =
        names.size() == trace.processes() - 1
            && names.stream().distinct().count() == names.size()
            && !names.contains("P" + messages.get(0).from());
    return toAllOthers && names.size() > 1 ? "all" : String.join(", ", names);
  }
}
