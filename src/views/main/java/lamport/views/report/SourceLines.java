package lamport.views.report;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import lamport.checker.check.CheckResult;
import lamport.checker.guard.ProtocolSource;
import lamport.checker.guard.SourceLine;
import lamport.checker.replay.Trace;
import lamport.checker.replay.TracedMessage;
import lamport.checker.replay.TracedStep;
import lamport.io.Text;
import org.checkerframework.checker.nullness.qual.Nullable;

/** How a report names the protocol's source lines. */
final class SourceLines {
  private static final int MOST_UNREACHED_SHOWN = 12;
  private static final int LONGEST_TEXT = 72;

  private SourceLines() {}

  /** A line and its caller, as {@code Mine.java:40 from 12}; empty if there is no line. */
  static String place(List<SourceLine> stack) {
    if (stack.size() < 2) {
      return stack.isEmpty() ? "" : stack.get(0).toString();
    }
    SourceLine caller = stack.get(1);
    boolean isSameFile = caller.path().equals(stack.get(0).path());
    return stack.get(0)
        + " from "
        + (isSameFile ? String.valueOf(caller.number()) : caller.toString());
  }

  /** The entries and sends that a table of the run shows. */
  static List<Report.StepLine> of(Trace trace) {
    List<Report.StepLine> lines = new ArrayList<>();
    for (TracedStep step : trace.rows()) {
      SourceLine entry = step.code().entry();
      if (entry != null) {
        lines.add(
            new Report.StepLine(
                step.number(),
                step.process(),
                "entry",
                null,
                null,
                entry.fileName(),
                entry.number(),
                List.of()));
      }
      step.sent().stream()
          .filter(sent -> !sent.sentAt().isEmpty())
          .map(SourceLines::of)
          .forEach(lines::add);
    }
    return lines;
  }

  private static Report.StepLine of(TracedMessage sent) {
    SourceLine line = sent.sentAt().get(0);
    List<String> callers = sent.sentAt().stream().skip(1).map(SourceLine::toString).toList();
    return new Report.StepLine(
        sent.sentIn(),
        sent.from(),
        "send",
        sent.to(),
        sent.text(),
        line.fileName(),
        line.number(),
        callers);
  }

  static @Nullable List<Report.CodeLine> unreached(CheckResult result) {
    List<SourceLine> lines = result.unreachedLines();
    if (lines == null) {
      return null;
    }
    ProtocolSource source = result.subject().protocol().source();
    Map<String, List<String>> files = new HashMap<>();
    return lines.stream()
        .map(
            line ->
                new Report.CodeLine(
                    line.fileName(),
                    line.number(),
                    files
                        .computeIfAbsent(line.path(), source::linesOf)
                        .get(line.number() - 1)
                        .strip()))
        .toList();
  }

  /** For the terminal. */
  static String unreachedInWords(List<Report.CodeLine> lines) {
    if (lines.isEmpty()) {
      return "";
    }
    List<Report.CodeLine> shown = lines.subList(0, Math.min(lines.size(), MOST_UNREACHED_SHOWN));
    List<String> places =
        shown.stream().map(line -> Text.plain(line.file()) + ":" + line.line()).toList();
    int width = places.stream().mapToInt(String::length).max().orElse(0);
    StringBuilder text =
        new StringBuilder(
            "No run reached "
                + (lines.size() == 1 ? "this line, so it is" : "these lines, so they are")
                + " unchecked:\n");
    for (int i = 0; i < shown.size(); i++) {
      List<String> code = Text.wrap(Text.plain(shown.get(i).text()), LONGEST_TEXT, "");
      String gap = " ".repeat(width + 2 - places.get(i).length());
      text.append("  " + places.get(i) + gap + code.get(0) + (code.size() > 1 ? " ...\n" : "\n"));
    }
    if (shown.size() < lines.size()) {
      text.append(
          "  and "
              + Text.count(lines.size() - shown.size(), "more line")
              + ", which --report and --json list\n");
    }
    return text.toString();
  }
}
