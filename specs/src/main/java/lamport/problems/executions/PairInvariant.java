package lamport.problems.executions;

import java.util.List;
import java.util.Locale;
import java.util.function.Function;
import lamport.semantics.Action.NetworkEffect;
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
  private static final int FEW_EVENTS = 6;

  PairInvariant(String name, String title, String meaning) {
    super(name, title, meaning);
  }

  abstract boolean holds(StampedEvent a, StampedEvent b, EventGraph graph);

  /**
   * For a pair that breaks the requirement, whether the wrong answer was that of {@code isBefore(b,
   * a)}.
   */
  boolean errsInReverse(StampedEvent a, StampedEvent b, EventGraph graph) {
    return false;
  }

  /** Whether phone calls count as messages in the graph. */
  boolean followsCalls() {
    return false;
  }

  /** Says why it does not hold of two events, given whether a happened before b. */
  String sentence(StampedEvent a, StampedEvent b, boolean isBefore, History history) {
    return relation(a, b, isBefore, history) + ", but " + stamps(a, b, isBefore, history) + ".";
  }

  private String relation(StampedEvent a, StampedEvent b, boolean isBefore, History history) {
    String relation = isBefore ? "happened before" : "did not happen before";
    return String.format(
        Locale.ROOT,
        "P%d's event in step %d %s %s%s",
        a.process,
        stepOf(a, history),
        followsCalls() ? "comes before" : relation,
        a.process == b.process && a.place == b.place
            ? "itself"
            : "P" + b.process + "'s in step " + stepOf(b, history),
        followsCalls() ? " by way of a phone call" : "");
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

  /**
   * Checks the pairs in which an event is the latest of its process. The other pairs were checked
   * in earlier states.
   */
  @Override
  public final @Nullable Violation check(State state) {
    EventGraph graph = new EventGraph(state, followsCalls());
    // A user's isBefore may wrongly depend on its clock's present time, so in a short run all pairs
    // are checked again.
    boolean asksAgain =
        graph.events.size() <= FEW_EVENTS && !StampingProcess.of(state, 0).isBuiltIn();
    for (StampedEvent a : graph.events) {
      for (StampedEvent b : asksAgain || graph.isLatest(a) ? graph.events : graph.latest) {
        Violation violation = check(a, b, graph);
        if (violation != null) {
          return violation;
        }
      }
    }
    return null;
  }

  private @Nullable Violation check(StampedEvent a, StampedEvent b, EventGraph graph) {
    try {
      if (holds(a, b, graph)) {
        return null;
      }
      boolean isBefore = graph.isBefore(a, b);
      return errsInReverse(a, b, graph)
          ? violation(
              a,
              b,
              history ->
                  relation(a, b, isBefore, history)
                      + ", but "
                      + question(b, a, history)
                      + " is true as well. ")
          : violation(a, b, history -> sentence(a, b, isBefore, history));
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
    if (step.action.isLocalFault()) {
      return Step.NOBODY;
    }
    return step.is(NetworkEffect.CALL) ? step.peer : step.process;
  }
}
