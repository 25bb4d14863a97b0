package lamport.lab.analyze;

import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import lamport.io.BadInput;
import lamport.io.TextFiles;
import lamport.views.execution.Execution;
import lamport.views.page.Figure;
import lamport.views.page.Page;
import org.checkerframework.checker.nullness.qual.Nullable;

/** A sheet that is being edited in the workbench. Unlike a file, it may have no event yet. */
public final class TypedSheet {
  private static final Pattern PROCESS_LIST =
      Syntax.compile("processes(?<names>(?: " + Syntax.NAME + "){1,200})");

  /** An event with the stamps that the rules give it. */
  public record EventWithStamps(String name, String stamp, List<Integer> vector) {}

  public final Execution execution;
  private final @Nullable Analysis analysis;

  public TypedSheet(String name, String text) {
    String statements = text.replaceAll("#.*", "").strip().replaceAll("\\h+", " ");
    Matcher list = PROCESS_LIST.matcher(statements);
    if (list.matches()) {
      Set<String> seen = new TreeSet<>(String.CASE_INSENSITIVE_ORDER);
      List<String> names = List.of(Syntax.group(list, "names").split(" "));
      execution = Execution.among(names.stream().filter(seen::add).toList()).build();
      analysis = null;
    } else if (LogReader.looksLikeALog(text)) {
      throw new BadInput(name + ": this is a log; draw it with `lamport analyze --report`");
    } else {
      analysis = new Analysis(AnalysisInput.ofSheet(name, text), List.of());
      execution = analysis.executions.get(0).execution;
    }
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
