package lamport.lab.analyze;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import lamport.lab.analyze.ClockRules.StartAndStep;
import lamport.views.execution.Execution;
import lamport.views.execution.Execution.ExecutionEvent;
import lamport.views.execution.Execution.ExecutionMessage;

/**
 * The Lamport stamps that follow from a sheet's clock rules. If the only rule is the Clock
 * Condition, many stamps would be right. Then the claimed stamps are used, and one that is too low
 * is raised.
 */
final class RuledStamps {
  /**
   * The stamp that the rules give an event. It is {@code step} more than the stamp of the event
   * {@code after}, or than the clock's start if {@code after} is {@link Execution#NONE}.
   */
  record Due(long stamp, int after, long step) {}

  private final Execution execution;

  private final long[] stamps;

  RuledStamps(AnnotatedExecution annotated) {
    execution = annotated.execution();
    ClockRules rules = annotated.rules();
    stamps = new long[execution.size()];
    for (ExecutionEvent event : execution.events()) {
      Long claimed = annotated.event(event.id()).stamp;
      Due due = due(execution, rules, event, stamps);
      stamps[event.id()] = due.stamp();
      if (rules.conditionAlone() && claimed != null) {
        boolean fits = execution.predecessors(event.id()).allMatch(e -> stamps[e] < claimed);
        stamps[event.id()] = fits ? claimed : due.stamp();
      }
    }
  }

  /** IR1 and IR2, applied to the given stamps of the events just before. */
  static Due due(Execution execution, ClockRules rules, ExecutionEvent event, long[] earlier) {
    StartAndStep clock = rules.clocks().get(event.process());
    long before = event.previous() == Execution.NONE ? clock.start() : earlier[event.previous()];
    Due due = new Due(before + clock.step(), event.previous(), clock.step());
    long step = rules.stepOverSend(event.process());
    for (ExecutionMessage message : execution.receivedBy(event.id())) {
      long stamp = earlier[message.send()] + step;
      if (stamp > due.stamp() || (stamp == due.stamp() && due.after() == Execution.NONE)) {
        due = new Due(stamp, message.send(), step);
      }
    }
    return due;
  }

  long of(int event) {
    return stamps[event];
  }

  List<Integer> totalOrder() {
    return IntStream.range(0, stamps.length)
        .boxed()
        .sorted(execution.totalOrder(this::of))
        .toList();
  }

  long pairsWithEqualStamps() {
    long[] sorted = stamps.clone();
    Arrays.sort(sorted);
    long pairs = 0;
    int alike = 0;
    for (int i = 1; i < sorted.length; i++) {
      alike = sorted[i] == sorted[i - 1] ? alike + 1 : 0;
      pairs += alike;
    }
    return pairs;
  }
}
