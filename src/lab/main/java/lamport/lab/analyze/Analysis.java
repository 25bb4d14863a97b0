package lamport.lab.analyze;

import java.util.ArrayList;
import java.util.List;
import lamport.checker.check.Verdict;
import lamport.io.BadInput;
import lamport.io.Text;
import lamport.lab.analyze.NumberedLines.Skipped;

/** The result of {@code lamport analyze}: an {@link ExecutionAnalysis} for each execution. */
public final class Analysis {
  private static final int MOST_SKIPPED_LINES_TOLD = 20;

  final NumberedLines source;
  final List<ExecutionAnalysis> executions = new ArrayList<>();

  /**
   * Analyzes each execution of the input.
   *
   * @param compared the names of two events, or empty; they are compared in each execution that has
   *     both
   */
  public Analysis(AnalysisInput input, List<String> compared) {
    source = input.source();
    for (AnnotatedExecution annotated : input.executions()) {
      boolean needsNumber = annotated.title().isEmpty() && input.executions().size() > 1;
      String title = needsNumber ? "Execution " + (executions.size() + 1) : annotated.title();
      executions.add(new ExecutionAnalysis(title, annotated, compared));
    }
    if (!compared.isEmpty() && executions.stream().allMatch(each -> each.comparison == null)) {
      AnnotatedExecution first = input.executions().get(0);
      String missing = compared.get(first.find(compared.get(0)).isEmpty() ? 0 : 1);
      throw new BadInput(
          "%s has no event %s; its events have names like %s"
              .formatted(
                  source.name, NumberedLines.quote(missing), NumberedLines.quote(first.name(0))));
    }
  }

  public Verdict verdict() {
    List<Verdict> all =
        new ArrayList<>(List.of(source.doubt.isEmpty() ? Verdict.HOLDS : Verdict.UNKNOWN));
    for (ExecutionAnalysis each : executions) {
      all.add(each.marking.faults.isEmpty() ? Verdict.HOLDS : Verdict.VIOLATED);
      each.conditions.forEach(condition -> all.add(condition.verdict()));
    }
    return Verdict.gravest(all);
  }

  /**
   * Returns a warning for each skipped line, and one for each assumption that was made. Unless
   * {@code all} is set, only the first few skipped lines are listed.
   */
  public List<String> warnings(boolean all) {
    List<String> lines = new ArrayList<>();
    for (Skipped skipped : source.skipped) {
      if (!all && lines.size() == MOST_SKIPPED_LINES_TOLD) {
        int rest = source.skipped.size() - lines.size();
        lines.add("no event took " + Text.count(rest, "more line") + " either; --all lists them");
        break;
      }
      lines.add(
          source.place(skipped.line()) + ": no event took " + NumberedLines.quote(skipped.text()));
    }
    source.warnings.forEach(doubt -> lines.add(source.name + ": " + doubt));
    return lines;
  }
}
