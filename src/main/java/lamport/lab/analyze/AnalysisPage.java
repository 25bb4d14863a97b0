package lamport.lab.analyze;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import lamport.io.Text;
import lamport.lab.analyze.Marking.Fault;
import lamport.page.Figure;
import lamport.page.Note;
import lamport.page.Page;

/** An analysis as a page. */
public final class AnalysisPage {
  private static final int LONGEST_LABEL = 22;
  private static final int MOST_EVENTS_WITH_TICKS = 60;

  private AnalysisPage() {}

  public static Page of(Analysis analysis) {
    Source source = analysis.source;
    List<Figure> figures = new ArrayList<>();
    List<List<String>> faults = new ArrayList<>();
    for (ExecutionAnalysis result : analysis.executions) {
      figures.add(figureOf(result));
      result.marking.faults.forEach(f -> faults.add(List.of(source.cell(f.line()), f.sentence())));
    }
    List<List<String>> skipped =
        source.skipped.stream().map(s -> List.of(source.cell(s.line()), s.text())).toList();
    List<Page.Table> tables = new ArrayList<>();
    tables.add(Page.Table.plain("Stamps that break the rules", List.of("Line", "Fault"), faults));
    tables.add(Page.Table.plain("Lines that no event took", List.of("Line", "Text"), skipped));
    tables.removeIf(table -> table.rows().isEmpty());
    String summary =
        figures.size() == 1
            ? analysis.executions.get(0).size()
            : Text.count(figures.size(), "execution");
    return new Page(analysis.source.name, summary, figures, tables);
  }

  private static Figure figureOf(ExecutionAnalysis result) {
    String title = result.title;
    Comparison pair = result.comparison;
    List<String> sentences =
        Stream.of(
                pair == null ? "" : pair.sentence(result.annotated),
                result.marking.faults.stream().findFirst().map(Fault::sentence).orElse(""),
                MarkingSummary.verdict(result.marking),
                result.pairs(),
                MarkingSummary.rules(result.annotated),
                MarkingSummary.advice(result.marking),
                remarkOnUnclaimed(result))
            .filter(sentence -> !sentence.isEmpty())
            .toList();
    String cause = (title.isEmpty() ? "" : title + ": ") + sentences.get(0);
    Figure figure = new Figure(result.execution, title.isEmpty() ? "Diagram" : title, cause);
    figure.remarks.add(String.join(" ", sentences.subList(1, sentences.size())));
    figure.showsMatrices = true;
    figure.showsTicks = result.execution.size() <= MOST_EVENTS_WITH_TICKS;
    describeEvents(figure, result);
    drawStamps(figure, result);
    if (pair != null && pair.a() != pair.b()) {
      figure.compare(pair.a(), pair.b());
    }
    return figure;
  }

  /** The sheet's own stamps, so that its faults show in the diagram and in the matrices. */
  private static void drawStamps(Figure figure, ExecutionAnalysis result) {
    ClockRules rules = result.annotated.rules();
    boolean hasClaims = result.annotated.count(ParsedEvent::hasStamp) > 0;
    for (int event = 0; event < result.execution.size(); event++) {
      Long claimed = result.annotated.event(event).stamp;
      if (claimed != null) {
        figure.note(event).stamp = claimed;
      } else if (hasClaims && !rules.conditionAlone()) {
        figure.note(event).stamp = result.marking.believed[event];
      } else if (!hasClaims && !rules.areUsual()) {
        figure.note(event).stamp = result.stamps.of(event);
      }
    }
  }

  private static String remarkOnUnclaimed(ExecutionAnalysis result) {
    long claimed = result.annotated.count(ParsedEvent::hasStamp);
    return claimed == 0
            || claimed == result.execution.size()
            || result.annotated.rules().conditionAlone()
        ? ""
        : "An event with no claimed stamp shows what the rules make of the stamps before it.";
  }

  private static void describeEvents(Figure figure, ExecutionAnalysis result) {
    for (int event = 0; event < result.execution.size(); event++) {
      ParsedEvent parsed = result.annotated.event(event);
      Note note = figure.note(event);
      note.text = parsed.text;
      if (result.annotated.isLog() && !parsed.text.isEmpty()) {
        boolean isLong = parsed.text.length() > LONGEST_LABEL;
        note.label = isLong ? parsed.text.substring(0, LONGEST_LABEL - 1) + "…" : parsed.text;
      }
    }
    for (Fault fault : result.marking.faults) {
      Note note = figure.note(fault.event());
      note.label = result.annotated.name(fault.event()) + " must be " + fault.right();
      note.marked = true;
    }
  }
}
