package lamport.lab.analyze;

import com.fasterxml.jackson.annotation.JsonInclude;
import java.util.List;
import java.util.Locale;
import lamport.io.Json;
import lamport.model.clocks.Relation;
import org.checkerframework.checker.nullness.qual.Nullable;

/**
 * An analysis as JSON. The counts are sums over the executions. Only two events of the same
 * execution count as a pair.
 */
public record AnalysisJson(
    int format,
    String source,
    long events,
    long processes,
    long orderedPairs,
    long concurrentPairs,
    List<Integer> skippedLines,
    List<String> skippedLineFiles,
    List<JsonExecution> executions) {
  private static final int FORMAT = 1;

  @JsonInclude(JsonInclude.Include.NON_NULL)
  record JsonExecution(
      String title,
      int events,
      int processes,
      long orderedPairs,
      long concurrentPairs,
      long concurrentPairsWithUnequalStamps,
      int claims,
      int carriedOn,
      String markedBy,
      boolean keepsClockCondition,
      List<String> processNames,
      List<JsonFault> faults,
      @JsonInclude(JsonInclude.Include.NON_EMPTY) List<JsonCondition> conditions,
      @Nullable List<JsonEvent> totalOrder,
      @Nullable Pair comparison) {}

  record JsonFault(String event, String file, int line, String reason) {}

  record JsonCondition(String name, String verdict, String reason) {}

  record JsonEvent(String name, String process, long stamp, String text, List<Integer> vector) {}

  record Pair(String a, String b, String relation, List<String> chain) {}

  public static String write(Analysis analysis, boolean listsAll) {
    NumberedLines source = analysis.source;
    List<JsonExecution> parts =
        analysis.executions.stream().map(e -> part(e, source, listsAll)).toList();
    return Json.write(
        new AnalysisJson(
            FORMAT,
            source.name,
            parts.stream().mapToLong(JsonExecution::events).sum(),
            parts.stream().flatMap(part -> part.processNames().stream()).distinct().count(),
            parts.stream().mapToLong(JsonExecution::orderedPairs).sum(),
            parts.stream().mapToLong(JsonExecution::concurrentPairs).sum(),
            source.skipped.stream().map(skipped -> source.lineInFile(skipped.line())).toList(),
            source.skipped.stream().map(skipped -> source.fileOf(skipped.line())).toList(),
            parts));
  }

  private static JsonExecution part(
      ExecutionAnalysis result, NumberedLines source, boolean listsAll) {
    Comparison comparison = result.comparison;
    return new JsonExecution(
        result.title,
        result.execution.size(),
        result.execution.processes().size(),
        result.vectors.orderedPairs(),
        result.vectors.concurrentPairs(),
        result.concurrentWithUnequalStamps(),
        result.marking.claims,
        result.marking.carriedOn,
        result.annotated.rules().conditionAlone() ? "clockCondition" : "rules",
        result.marking.keepsClockCondition,
        result.execution.processes(),
        result.marking.faults.stream().map(fault -> fault(fault, result, source)).toList(),
        result.conditions.stream()
            .map(one -> new JsonCondition(one.name(), one.verdict().toString(), one.sentence()))
            .toList(),
        AnalysisReport.lists(result, listsAll)
            ? result.stamps.totalOrder().stream().map(id -> event(id, result)).toList()
            : null,
        comparison == null ? null : pair(comparison, result.annotated));
  }

  private static JsonFault fault(
      Marking.WrongClaim fault, ExecutionAnalysis result, NumberedLines source) {
    String name = result.annotated.name(fault.event());
    return new JsonFault(
        name, source.fileOf(fault.line()), source.lineInFile(fault.line()), fault.sentence());
  }

  private static JsonEvent event(int id, ExecutionAnalysis result) {
    String process = result.execution.processes().get(result.execution.event(id).process());
    String text = result.annotated.event(id).text;
    return new JsonEvent(
        result.annotated.name(id), process, result.stamps.of(id), text, result.vectors.of(id));
  }

  private static Pair pair(Comparison pair, AnnotatedExecution annotated) {
    String relation =
        pair.relation() == Relation.EQUAL
            ? "same"
            : pair.relation().name().toLowerCase(Locale.ROOT);
    return new Pair(
        annotated.name(pair.a()),
        annotated.name(pair.b()),
        relation,
        annotated.names(pair.chain()));
  }
}
