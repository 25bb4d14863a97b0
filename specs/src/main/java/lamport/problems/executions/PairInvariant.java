package lamport.problems.executions;

import java.util.List;
import java.util.Locale;
import lamport.semantics.Action;
import lamport.semantics.Explanation;
import lamport.semantics.History;
import lamport.semantics.State;
import lamport.semantics.StateInvariant;
import lamport.semantics.Step;
import lamport.semantics.Violation;
import org.checkerframework.checker.nullness.qual.Nullable;

/** A requirement on every two events of an execution. */
abstract class PairInvariant extends StateInvariant {
  PairInvariant(String name, String title, String meaning) {
    super(name, title, meaning);
  }

  abstract boolean holds(StampedEvent a, StampedEvent b, EventGraph graph);

  /** Whether phone calls count as messages in the graph. */
  boolean followsCalls() {
    return false;
  }

  /** Says why it does not hold of two events, given the numbers of their steps. */
  String sentence(StampedEvent a, int first, StampedEvent b, int second, boolean isBefore) {
    String relation = isBefore ? "happened before" : "did not happen before";
    return String.format(
        Locale.ROOT,
        "P%d's event in step %d %s P%d's in step %d%s, but %s.",
        a.process,
        first,
        followsCalls() ? "comes before" : relation,
        b.process,
        second,
        followsCalls() ? " by way of a phone call" : "",
        stamps(a, b));
  }

  String stamps(StampedEvent a, StampedEvent b) {
    return "they are stamped " + a.stamp + " and " + b.stamp;
  }

  @Override
  public final @Nullable Violation check(State state) {
    EventGraph graph = new EventGraph(state, followsCalls());
    for (StampedEvent a : graph.events) {
      for (StampedEvent b : graph.events) {
        if (!holds(a, b, graph)) {
          return new Violation(this, history -> explainPair(history, a, b, graph));
        }
      }
    }
    return null;
  }

  private Explanation explainPair(
      History history, StampedEvent a, StampedEvent b, EventGraph graph) {
    int first = stepOf(a, history);
    int second = stepOf(b, history);
    String sentence = sentence(a, first, b, second, graph.isBefore(a, b));
    return explain(history, sentence, List.of(first, second)).comparing(first, second);
  }

  private static int stepOf(StampedEvent event, History history) {
    return history
        .steps(number -> ownerOf(history.event(number).step) == event.process)
        .get(event.place);
  }

  private static int ownerOf(Step step) {
    return step.is(Action.Kind.CALL) ? step.peer : step.process;
  }
}
