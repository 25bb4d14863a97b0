package lamport.lab.analyze;

import java.util.List;
import lamport.io.BadInput;
import lamport.io.TextFiles;
import lamport.views.execution.Execution;
import lamport.views.page.Figure;
import lamport.views.page.Page;
import org.checkerframework.checker.nullness.qual.Nullable;

/** A sheet that is being edited in the workbench. Unlike a file, it may have no event yet. */
public final class TypedSheet {
  /** An event with the stamps that the rules give it. */
  public record EventWithStamps(String name, String stamp, List<Integer> vector) {}

  public final Execution execution;
  private final @Nullable Analysis analysis;

  public TypedSheet(String name, String text) {
    if (LogReader.looksLikeALog(text)) {
      throw new BadInput(name + ": this is a log; draw it with `lamport analyze --report`");
    }
    NumberedLines source = new NumberedLines(name);
    AnnotatedExecution read = TypedReader.read(source, text);
    if (read.execution().processes().isEmpty()) {
      throw new BadInput(name + ": it has no process; begin with a line like 'processes P Q R'");
    }
    execution = read.execution();
    analysis =
        execution.size() == 0
            ? null
            : new Analysis(new AnalysisInput(source, List.of(read)), List.of());
  }

  public static String figure1() {
    return TextFiles.resource(AnalysisInput.FIGURE_1);
  }

  /**
   * Returns the page of {@code analyze --report}, or only the processes if there is no event yet.
   */
  public Page page() {
    if (analysis != null) {
      return AnalysisPage.of(analysis);
    }
    Figure bare = new Figure(execution, "Diagram", "There is no event yet. Add one below.");
    return new Page("", "", List.of(bare), List.of());
  }

  public List<EventWithStamps> inTotalOrder() {
    if (analysis == null) {
      return List.of();
    }
    ExecutionAnalysis result = analysis.executions.get(0);
    return result.stamps.totalOrder().stream()
        .map(
            id ->
                new EventWithStamps(
                    execution.event(id).name(),
                    Long.toString(result.stamps.of(id)),
                    result.vectors.of(id)))
        .toList();
  }

  /** Returns warnings about skipped lines, and about what had to be assumed. */
  public List<String> warnings() {
    return analysis == null ? List.of() : analysis.warnings(false);
  }
}
