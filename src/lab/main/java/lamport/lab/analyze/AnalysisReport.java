package lamport.lab.analyze;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Collectors;
import lamport.io.Text;
import lamport.lab.study.Table;
import lamport.views.execution.Execution.ExecutionEvent;

/** An analysis for the terminal. */
public final class AnalysisReport {
  /** Longer executions have their events listed only on request. */
  public static final int MOST_EVENTS_LISTED = 200;

  private AnalysisReport() {}

  public static String text(Analysis analysis, boolean listsAll) {
    List<String> parts = new ArrayList<>();
    for (ExecutionAnalysis result : analysis.executions) {
      String heading = analysis.source.name + (result.title.isEmpty() ? "" : ", " + result.title);
      String processes = String.join(", ", result.execution.processes());
      parts.add(paragraph(heading + ": " + result.size() + " (" + processes + ")"));
      String rules = MarkingSummary.rules(result.annotated);
      if (!rules.isEmpty()) {
        parts.add(paragraph(rules));
      }
      if (lists(result, listsAll)) {
        List<ExecutionEvent> byProcess = new ArrayList<>(result.execution.events());
        byProcess.sort(Comparator.comparingInt(ExecutionEvent::process));
        parts.add(table(result, byProcess.stream().map(ExecutionEvent::id).toList()));
        parts.add(listing("Total order:", result.annotated.names(result.stamps.totalOrder())));
      } else {
        parts.add("--all lists the stamps, the vectors and the total order.\n");
      }
      parts.add(paragraph(result.pairs()));
      if (result.marking.claims > 0) {
        parts.add(marks(result, analysis.source));
      }
      if (!analysis.source.doubt.isEmpty()) {
        parts.add(paragraph(analysis.source.doubt));
      }
      result.conditions.forEach(condition -> parts.add(paragraph(condition.sentence())));
      Comparison pair = result.comparison;
      if (pair != null) {
        parts.add(comparison(result, pair));
      }
    }
    int skipped = analysis.source.skipped.size();
    if (skipped > 0) {
      parts.add("Not counted: " + Text.count(skipped, "line") + " that no event took.\n");
    }
    return String.join("\n", parts);
  }

  private static String marks(ExecutionAnalysis result, NumberedLines source) {
    String advice = MarkingSummary.advice(result.marking);
    return paragraph(MarkingSummary.verdict(result.marking))
        + result.marking.faults.stream()
            .map(f -> Text.plain("  " + source.shortPlace(f.line()) + ": " + f.sentence()))
            .map(line -> Text.paragraph(line, "    "))
            .collect(Collectors.joining())
        + (advice.isEmpty() ? "" : "\n" + paragraph(advice));
  }

  private static String comparison(ExecutionAnalysis result, Comparison pair) {
    String sentence = pair.sentence(result.annotated);
    return pair.chain().isEmpty()
        ? paragraph(sentence) + table(result, List.of(pair.a(), pair.b()))
        : paragraph(sentence + " The chain:") + table(result, pair.chain());
  }

  private static String table(ExecutionAnalysis result, List<Integer> events) {
    return new Table<>(events)
        .leftColumn("event", result.annotated::name)
        .column("stamp", "stamp", result.stamps::of)
        .leftColumn("vector", event -> Marking.spell(result.vectors.toArray(event)))
        .leftColumn("", event -> result.annotated.event(event).text)
        .text();
  }

  /**
   * Lists the names in wrapped lines. {@link Text#wrap} would be too slow for millions of names.
   */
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

  static boolean lists(ExecutionAnalysis result, boolean listsAll) {
    return listsAll || result.execution.size() <= MOST_EVENTS_LISTED;
  }

  private static String paragraph(String text) {
    return Text.paragraph(Text.plain(text), "  ");
  }
}
