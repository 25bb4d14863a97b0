package lamport.lab.analyze;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import lamport.checker.check.Verdict;
import lamport.io.Text;
import lamport.lab.analyze.Marking.WrongClaim;
import lamport.views.page.Commentary;
import lamport.views.page.Figure;
import lamport.views.page.Note;
import lamport.views.page.Page;
import lamport.views.page.Page.PageTable;

/** An analysis as a page. */
public final class AnalysisPage {

  private static final int MOST_EVENTS_WITH_TICKS = 60;

  private AnalysisPage() {}

  public static Page of(Analysis analysis) {
    NumberedLines source = analysis.source;
    List<Figure> figures = new ArrayList<>();
    Map<Figure, Commentary> commentaries = new HashMap<>();
    List<List<String>> faults = new ArrayList<>();
    for (ExecutionAnalysis result : analysis.executions) {
      Figure figure = figureOf(result, source);
      figures.add(figure);
      commentaries.put(
          figure,
          new Commentary(
              comparesTwo(result) ? prefix(result) : null, SheetMarks.corrections(result)));
      result.marking.faults.forEach(f -> faults.add(List.of(source.cell(f.line()), f.sentence())));
    }
    List<List<String>> skipped =
        source.skipped.stream()
            .map(s -> List.of(source.cell(s.line()), NumberedLines.quote(s.text())))
            .toList();
    List<PageTable> tables = new ArrayList<>();
    tables.add(PageTable.plain("Stamps that break the rules", List.of("Line", "Fault"), faults));
    tables.add(PageTable.plain("Lines that no event took", List.of("Line", "Text"), skipped));
    tables.removeIf(table -> table.rows().isEmpty());
    String summary =
        figures.size() == 1
            ? analysis.executions.get(0).size()
            : Text.count(figures.size(), "execution");
    return new Page(analysis.source.name, summary, figures, tables, commentaries);
  }

  private static Figure figureOf(ExecutionAnalysis result, NumberedLines source) {
    Comparison pair = result.comparison;
    long stamped = result.annotated.count(ParsedEvent::hasStamp);
    List<String> sentences =
        Stream.of(
                pair == null ? "" : pair.sentence(result.annotated),
                conditions(result, Verdict.VIOLATED),
                earliestFault(result),
                conditions(result, Verdict.UNKNOWN),
                source.doubt,
                conditions(result, Verdict.HOLDS),
                conditions(result, Verdict.NOT_APPLICABLE),
                MarkingSummary.verdict(result.marking),
                SheetMarks.key(result),
                // If the diagram shows claimed stamps, the page counts the unequal ones itself.
                stamped > 0 ? result.pairCounts() : result.pairs(),
                MarkingSummary.rules(result.annotated),
                MarkingSummary.advice(result.marking))
            .filter(sentence -> !sentence.isEmpty())
            .toList();
    String title = result.title.isEmpty() ? "Diagram" : result.title;
    Figure figure = new Figure(result.execution, title, prefix(result) + sentences.get(0));
    figure.remarks.add(String.join(" ", sentences.subList(1, sentences.size())));
    figure.showsMatrices = true;
    int size = result.execution.size();
    // If only some events have claims, tick lines would suggest stamps for the others.
    figure.showsTicks = size <= MOST_EVENTS_WITH_TICKS && (stamped == 0 || stamped == size);
    for (int event = 0; event < size; event++) {
      Note note = figure.note(event);
      note.text = result.annotated.event(event).text;
      if (result.annotated.isLog() && !note.text.isEmpty()) {
        note.label = note.text;
      }
    }
    SheetMarks.addTo(figure, result);
    result.conditions.forEach(
        one -> one.events().forEach(event -> figure.note(event).marked = true));
    if (pair != null && comparesTwo(result)) {
      figure.compare(pair.a(), pair.b());
    }
    return figure;
  }

  private static String conditions(ExecutionAnalysis result, Verdict verdict) {
    return result.conditions.stream()
        .filter(one -> one.verdict() == verdict)
        .map(LoggedGrants.Judgement::sentence)
        .collect(Collectors.joining(" "));
  }

  /** Describes the earliest wrong claim, which no other can have caused. The page opens on it. */
  private static String earliestFault(ExecutionAnalysis result) {
    return result.marking.faults.stream()
        .min(Comparator.comparingInt(WrongClaim::event))
        .map(WrongClaim::sentence)
        .orElse("");
  }

  private static boolean comparesTwo(ExecutionAnalysis result) {
    Comparison pair = result.comparison;
    return pair != null && pair.a() != pair.b();
  }

  private static String prefix(ExecutionAnalysis result) {
    return result.title.isEmpty() ? "" : result.title + ": ";
  }
}
