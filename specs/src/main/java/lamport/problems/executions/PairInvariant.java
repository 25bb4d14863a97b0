package lamport.problems.executions;

import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import lamport.semantics.Action;
import lamport.semantics.Explanation;
import lamport.semantics.History;
import lamport.semantics.Refusal;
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

  /** Says why it does not hold of two events, given whether a happened before b. */
  String sentence(StampedEvent a, StampedEvent b, boolean isBefore, History history) {
    String relation = isBefore ? "happened before" : "did not happen before";
    return String.format(
        Locale.ROOT,
        "P%d's event in step %d %s %s%s, but %s.",
        a.process,
        stepOf(a, history),
        followsCalls() ? "comes before" : relation,
        a.process == b.process && a.place == b.place
            ? "itself"
            : "P" + b.process + "'s in step " + stepOf(b, history),
        followsCalls() ? " by way of a phone call" : "",
        stamps(a, b, isBefore, history));
  }

  String stamps(StampedEvent a, StampedEvent b, boolean isBefore, History history) {
    return a.stamp instanceof BuiltInClock.Stamp
        ? "they are stamped "
            + BuiltInClock.Stamp.of(a).time
            + " and "
            + BuiltInClock.Stamp.of(b).time
        : question(a, b, history) + " is " + !isBefore;
  }

  @Override
  public final String calledMethod() {
    return "isBefore";
  }

  /** Two older events were judged in the state in which the later of them was new. */
  @Override
  public final @Nullable Violation check(State state) {
    EventGraph graph = new EventGraph(state, followsCalls());
    for (StampedEvent a : graph.events) {
      for (StampedEvent b : graph.events) {
        Violation violation = graph.isLatest(a) || graph.isLatest(b) ? check(a, b, graph) : null;
        if (violation != null) {
          return violation;
        }
      }
    }
    return null;
  }

  private @Nullable Violation check(StampedEvent a, StampedEvent b, EventGraph graph) {
    try {
      return holds(a, b, graph)
          ? null
          : violation(a, b, history -> sentence(a, b, graph.isBefore(a, b), history));
    } catch (Refusal | OutOfMemoryError e) {
      throw e;
    } catch (Throwable thrown) {
      return violation(
          a, b, history -> question(a, b, history) + " throws " + history.describe(thrown));
    }
  }

  private Violation violation(StampedEvent a, StampedEvent b, Function<History, String> sentence) {
    return new Violation(
        this,
        history -> {
          int first = stepOf(a, history);
          int second = stepOf(b, history);
          Explanation why = explain(history, sentence.apply(history), List.of(first, second));
          return first == second ? why : why.comparing(first, second);
        });
  }

  private static String question(StampedEvent a, StampedEvent b, History history) {
    return "isBefore(" + history.describe(a.stamp) + ", " + history.describe(b.stamp) + ")";
  }

  static int stepOf(StampedEvent event, History history) {
    return history
        .steps(number -> ownerOf(history.event(number).step) == event.process)
        .get(event.place);
  }

  private static int ownerOf(Step step) {
    return step.is(Action.Kind.CALL) ? step.peer : step.process;
  }
}
