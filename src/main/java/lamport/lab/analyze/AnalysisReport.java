package lamport.lab.analyze;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import lamport.execution.Execution.Event;
import lamport.io.Text;
import lamport.lab.analyze.ExecutionAnalysis.Comparison;
import lamport.lab.analyze.Marking.Fault;

/** An analysis for the terminal and for programs. */
public final class AnalysisReport {
  /** Longer executions have their events listed only on request. */
  public static final int MOST_EVENTS_LISTED = 200;

  private static final int FORMAT = 1;

  private AnalysisReport() {}

  public static String text(Analysis analysis, boolean listsAll) {
    List<String> parts = new ArrayList<>();
    for (int i = 0; i < analysis.studies.size(); i++) {
      ExecutionAnalysis study = analysis.studies.get(i);
      String title = analysis.titleOf(i);
      String heading = analysis.source.name + (title.isEmpty() ? "" : ", " + title);
      String processes = String.join(", ", study.execution.processes());
      parts.add(paragraph(heading + ": " + study.size() + " (" + processes + ")"));
      String rules = MarkingSummary.rules(study.annotated);
      if (!rules.isEmpty()) {
        parts.add(paragraph(rules));
      }
      if (lists(study, listsAll)) {
        List<Event> byProcess = new ArrayList<>(study.execution.events());
        byProcess.sort(Comparator.comparingInt(Event::process));
        parts.add(table(study, byProcess.stream().map(Event::id).toList()));
        parts.add(listing("Total order:", names(study, study.stamps.totalOrder())));
      } else {
        parts.add("--all lists the stamps, the vectors and the total order.\n");
      }
      parts.add(paragraph(study.pairs()));
      if (study.marking.claims > 0) {
        parts.add(marks(study, analysis.source));
      }
      Comparison pair = analysis.comparisons.get(study);
      if (pair != null) {
        parts.add(comparison(study, pair));
      }
    }
    if (!analysis.source.skipped.isEmpty()) {
      parts.add(
          "Not counted: "
              + Text.count(analysis.source.skipped.size(), "line")
              + " that no event took.\n");
    }
    return String.join("\n", parts);
  }

  /** The counts at the top are sums over the executions; a pair lies within one. */
  public static String json(Analysis analysis, boolean listsAll) {
    List<ExecutionAnalysis> studies = analysis.studies;
    ObjectNode root = JsonNodeFactory.instance.objectNode();
    root.put("format", FORMAT).put("source", analysis.source.name);
    root.put("events", studies.stream().mapToLong(study -> study.execution.size()).sum());
    root.put(
        "processes",
        studies.stream().flatMap(s -> s.execution.processes().stream()).distinct().count());
    root.put("orderedPairs", studies.stream().mapToLong(s -> s.vectors.orderedPairs()).sum());
    root.put("concurrentPairs", studies.stream().mapToLong(s -> s.vectors.concurrentPairs()).sum());
    ArrayNode skipped = root.putArray("skippedLines");
    Source source = analysis.source;
    source.skipped.forEach(line -> skipped.add(source.lineInFile(line.line())));
    ArrayNode files = root.putArray("skippedLineFiles");
    source.skipped.forEach(line -> files.add(source.fileOf(line.line())));
    ArrayNode executions = root.putArray("executions");
    for (int i = 0; i < studies.size(); i++) {
      ExecutionAnalysis study = studies.get(i);
      ObjectNode node = executions.addObject().put("title", analysis.titleOf(i));
      putCounts(node, study, source);
      if (lists(study, listsAll)) {
        putEvents(node, study);
      }
      Comparison pair = analysis.comparisons.get(study);
      if (pair != null) {
        ObjectNode comparison = node.putObject("comparison");
        comparison
            .put("a", study.annotated.name(pair.a()))
            .put("b", study.annotated.name(pair.b()));
        comparison.put("relation", pair.relation().name().toLowerCase(Locale.ROOT));
        names(study, pair.chain()).forEach(comparison.putArray("chain")::add);
      }
    }
    return root.toPrettyString() + "\n";
  }

  private static void putCounts(ObjectNode node, ExecutionAnalysis study, Source source) {
    node.put("events", study.execution.size())
        .put("processes", study.execution.processes().size())
        .put("orderedPairs", study.vectors.orderedPairs())
        .put("concurrentPairs", study.vectors.concurrentPairs())
        .put("concurrentPairsWithUnequalStamps", study.concurrentWithUnequalStamps())
        .put("claims", study.marking.claims)
        .put("carriedOn", study.marking.carriedOn)
        .put("markedBy", study.annotated.rules().conditionAlone() ? "clockCondition" : "rules")
        .put("keepsClockCondition", study.marking.keepsClockCondition);
    study.execution.processes().forEach(node.putArray("processNames")::add);
    ArrayNode faults = node.putArray("faults");
    for (Fault fault : study.marking.faults) {
      faults
          .addObject()
          .put("event", study.annotated.name(fault.event()))
          .put("file", source.fileOf(fault.line()))
          .put("line", source.lineInFile(fault.line()))
          .put("reason", fault.sentence());
    }
  }

  private static void putEvents(ObjectNode node, ExecutionAnalysis study) {
    ArrayNode events = node.putArray("totalOrder");
    for (int id : study.stamps.totalOrder()) {
      ObjectNode event = events.addObject().put("name", study.annotated.name(id));
      event.put("process", study.execution.processes().get(study.execution.event(id).process()));
      event.put("stamp", study.stamps.of(id)).put("text", study.annotated.event(id).text);
      study.vectors.of(id).forEach(event.putArray("vector")::add);
    }
  }

  private static String marks(ExecutionAnalysis study, Source source) {
    String advice = MarkingSummary.advice(study.annotated, study.marking);
    return paragraph(MarkingSummary.verdict(study.annotated, study.marking))
        + study.marking.faults.stream()
            .map(f -> Text.plain("  " + source.shortPlace(f.line()) + ": " + f.sentence()))
            .map(line -> Text.paragraph(line, "    "))
            .collect(Collectors.joining())
        + (advice.isEmpty() ? "" : "\n" + paragraph(advice));
  }

  private static String comparison(ExecutionAnalysis study, Comparison pair) {
    return pair.chain().isEmpty()
        ? paragraph(study.sentence(pair)) + table(study, List.of(pair.a(), pair.b()))
        : paragraph(study.sentence(pair) + " The chain:") + table(study, pair.chain());
  }

  private static String table(ExecutionAnalysis study, List<Integer> events) {
    List<List<String>> rows = new ArrayList<>(List.of(List.of("event", "stamp", "vector", "")));
    for (int event : events) {
      rows.add(
          List.of(
              Text.plain(study.annotated.name(event)),
              Long.toString(study.stamps.of(event)),
              study.vector(event),
              Text.plain(study.annotated.event(event).text)));
    }
    String format =
        "  %-"
            + widthOf(rows, 0)
            + "s  %"
            + widthOf(rows, 1)
            + "s  %-"
            + widthOf(rows, 2)
            + "s  %s";
    return rows.stream()
        .map(
            row ->
                format.formatted(row.get(0), row.get(1), row.get(2), row.get(3)).stripTrailing()
                    + "\n")
        .collect(Collectors.joining());
  }

  private static int widthOf(List<List<String>> rows, int column) {
    return rows.stream().mapToInt(row -> row.get(column).length()).max().orElse(1);
  }

  /** Wraps in one pass, since a total order may have millions of names. */
  private static String listing(String heading, List<String> names) {
    StringBuilder text = new StringBuilder(heading);
    int lineStart = 0;
    for (String name : names) {
      if (text.length() - lineStart + name.length() >= Text.WIDTH) {
        lineStart = text.append('\n').length();
        text.append(' ');
      }
      text.append(' ').append(Text.plain(name));
    }
    return text.append('\n').toString();
  }

  private static boolean lists(ExecutionAnalysis study, boolean listsAll) {
    return listsAll || study.execution.size() <= MOST_EVENTS_LISTED;
  }

  private static List<String> names(ExecutionAnalysis study, List<Integer> events) {
    return events.stream().map(study.annotated::name).toList();
  }

  private static String paragraph(String text) {
    return Text.paragraph(Text.plain(text), "  ");
  }
}
