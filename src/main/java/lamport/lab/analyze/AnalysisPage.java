package lamport.lab.analyze;

import java.util.ArrayList;
import java.util.List;
import lamport.io.Text;
import lamport.lab.analyze.ExecutionAnalysis.Comparison;
import lamport.lab.analyze.Marking.Fault;
import lamport.page.Figure;
import lamport.page.Note;
import lamport.page.Page;
import org.checkerframework.checker.nullness.qual.Nullable;

/** An analysis as a page. */
public final class AnalysisPage {
  private static final int LONGEST_LABEL = 22;
  private static final int MOST_EVENTS_WITH_TICKS = 60;

  private AnalysisPage() {}

  public static Page of(Analysis analysis) {
    Source source = analysis.source;
    List<Figure> figures = new ArrayList<>();
    List<List<String>> faults = new ArrayList<>();
    for (int i = 0; i < analysis.studies.size(); i++) {
      ExecutionAnalysis study = analysis.studies.get(i);
      figures.add(figureOf(study, analysis.titleOf(i), analysis.comparisons.get(study)));
      study.marking.faults.forEach(f -> faults.add(List.of(source.cell(f.line()), f.sentence())));
    }
    List<List<String>> skipped =
        source.skipped.stream().map(s -> List.of(source.cell(s.line()), s.text())).toList();
    List<Page.Table> tables = new ArrayList<>();
    tables.add(Page.Table.plain("Stamps that break the rules", List.of("Line", "Fault"), faults));
    tables.add(Page.Table.plain("Lines that no event took", List.of("Line", "Text"), skipped));
    tables.removeIf(table -> table.rows().isEmpty());
    String summary =
        figures.size() == 1
            ? analysis.studies.get(0).size()
            : Text.count(figures.size(), "execution");
    return new Page(analysis.source.name, summary, figures, tables);
  }

  private static Figure figureOf(ExecutionAnalysis study, String title, @Nullable Comparison pair) {
    List<String> sentences =
        new ArrayList<>(
            List.of(
                MarkingSummary.verdict(study.annotated, study.marking),
                study.pairs(),
                MarkingSummary.rules(study.annotated),
                MarkingSummary.advice(study.annotated, study.marking),
                remarkOnUnclaimed(study)));
    study.marking.faults.stream()
        .findFirst()
        .ifPresent(first -> sentences.add(0, first.sentence()));
    sentences.removeIf(String::isEmpty);
    if (pair != null) {
      sentences.add(0, study.sentence(pair));
    }
    String cause = (title.isEmpty() ? "" : title + ": ") + sentences.remove(0);
    Figure figure = new Figure(study.execution, title.isEmpty() ? "Diagram" : title, cause);
    figure.remark(String.join(" ", sentences).strip()).withMatrices();
    describeEvents(figure, study);
    drawStamps(figure, study);
    if (pair != null && pair.a() != pair.b()) {
      figure.compare(pair.a(), pair.b(), pair.chain());
    }
    return study.execution.size() <= MOST_EVENTS_WITH_TICKS ? figure.withTicks() : figure;
  }

  /** The sheet's own stamps, so that its faults show in the diagram and in the matrices. */
  private static void drawStamps(Figure figure, ExecutionAnalysis study) {
    ClockRules rules = study.annotated.rules();
    boolean hasClaims = claimedStamps(study) > 0;
    for (int event = 0; event < study.execution.size(); event++) {
      Long claimed = study.annotated.event(event).stamp;
      if (claimed != null) {
        figure.note(event).claims(claimed);
      } else if (hasClaims && !rules.conditionAlone()) {
        figure.note(event).claims(study.marking.believed[event]);
      } else if (!hasClaims && !rules.areUsual()) {
        figure.note(event).claims(study.stamps.of(event));
      }
    }
  }

  private static String remarkOnUnclaimed(ExecutionAnalysis study) {
    long claimed = claimedStamps(study);
    return claimed == 0
            || claimed == study.execution.size()
            || study.annotated.rules().conditionAlone()
        ? ""
        : "An event with no claimed stamp shows what the rules make of the stamps before it.";
  }

  private static long claimedStamps(ExecutionAnalysis study) {
    return study.annotated.events().stream().filter(event -> event.stamp != null).count();
  }

  private static void describeEvents(Figure figure, ExecutionAnalysis study) {
    List<ParsedEvent> events = study.annotated.events();
    for (int event = 0; event < events.size(); event++) {
      ParsedEvent parsed = events.get(event);
      Note note = figure.note(event).text(parsed.text);
      if (study.annotated.isLog() && !parsed.text.isEmpty()) {
        boolean isLong = parsed.text.length() > LONGEST_LABEL;
        note.label(isLong ? parsed.text.substring(0, LONGEST_LABEL - 1) + "…" : parsed.text);
      }
    }
    for (Fault fault : study.marking.faults) {
      String label = study.annotated.name(fault.event()) + " must be " + fault.right();
      figure.note(fault.event()).mark().label(label);
    }
  }
}
