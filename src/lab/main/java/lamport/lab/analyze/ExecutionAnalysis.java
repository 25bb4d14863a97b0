package lamport.lab.analyze;

import java.util.List;
import java.util.Locale;
import lamport.io.Text;
import lamport.views.execution.Execution;
import lamport.views.execution.VectorStamps;
import org.checkerframework.checker.nullness.qual.Nullable;

/** The stamps and vectors of one execution, and the result of checking its claims against them. */
final class ExecutionAnalysis {
  final String title;
  final AnnotatedExecution annotated;
  final Execution execution;
  final RuledStamps stamps;
  final VectorStamps vectors;
  final Marking marking;
  final List<LoggedGrants.Judgement> conditions;

  /** Null unless the execution has both of the events that the user asked to compare. */
  final @Nullable Comparison comparison;

  ExecutionAnalysis(String title, AnnotatedExecution annotated, List<String> compared) {
    this.title = title;
    this.annotated = annotated;
    execution = annotated.execution();
    stamps = new RuledStamps(annotated);
    vectors = new VectorStamps(execution);
    marking = Marking.of(annotated, stamps, vectors);
    conditions = annotated.grants().judge(execution, vectors);
    List<Integer> pair = compared.stream().flatMap(name -> annotated.find(name).stream()).toList();
    comparison = pair.size() == 2 ? Comparison.of(execution, pair.get(0), pair.get(1)) : null;
  }

  /** Events with equal stamps are always concurrent, so a subtraction gives this count. */
  long concurrentWithUnequalStamps() {
    return vectors.concurrentPairs() - stamps.pairsWithEqualStamps();
  }

  String size() {
    int processes = execution.processes().size();
    return Text.count(execution.size(), "event") + " on " + Text.count(processes, "process");
  }

  String pairs() {
    return pairCounts()
        + " Of the concurrent, "
        + Text.number(concurrentWithUnequalStamps())
        + " have unequal stamps.";
  }

  String pairCounts() {
    long ordered = vectors.orderedPairs();
    long concurrent = vectors.concurrentPairs();
    return String.format(
        Locale.ROOT,
        "%s: %,d ordered and %,d concurrent.",
        Text.count(ordered + concurrent, "pair"),
        ordered,
        concurrent);
  }
}
