package lamport.problems.executions;

import java.util.Arrays;
import java.util.Locale;
import java.util.Objects;
import lamport.model.TotalOrder;
import lamport.model.clocks.Vectors;
import lamport.model.clocks.Write;
import lamport.problems.executions.BuiltInClock.Stamp;
import lamport.semantics.History;
import lamport.semantics.Requirement;
import lamport.semantics.StateInvariant;
import lamport.specs.ClockCondition;

/**
 * Statements about all executions. Of the built-in clocks some are true, and some are there to be
 * refuted.
 */
public final class Claims {
  /**
   * If a happened before b, then {@code isBefore(a, b)} is true and {@code isBefore(b, a)} is
   * false. The second part catches a clock that compares with "at most" instead of "less than".
   */
  public static final Requirement CLOCK =
      new Ordered("clock", ClockCondition.INSTANCE.title, ClockCondition.INSTANCE.meaning);

  /**
   * If {@code isBefore(a, b)} is true, then a happened before b. No scalar clock has this property.
   */
  public static final Requirement EXACT =
      new Converse("exact", "Exactness", "isBefore is true only of what happened before") {
        @Override
        public boolean isInformative() {
          return true;
        }

        @Override
        public boolean isOptional() {
          return true;
        }
      };

  public static final Requirement CONVERSE =
      new Converse(
          "converse", "The converse of the Clock Condition", "a smaller stamp means before");

  public static final Requirement STRONG_CLOCK =
      new Ordered("strong-clock", "The Strong Clock Condition", "stamps follow phone calls too") {
        @Override
        boolean followsCalls() {
          return true;
        }
      };

  public static final Requirement TOTAL_ORDER =
      new PairInvariant(
          "total-order",
          "The claim that the total order extends happened-before",
          "the total order extends happened-before") {
        @Override
        boolean holds(StampedEvent a, StampedEvent b, EventGraph graph) {
          return !graph.isBefore(a, b)
              || TotalOrder.precedes(Stamp.of(a).time, a.process, Stamp.of(b).time, b.process);
        }
      };

  public static final Requirement VECTORS =
      new PairInvariant(
          "vectors", "The exactness of vectors", "vectors tell exactly what happened before") {
        @Override
        boolean holds(StampedEvent a, StampedEvent b, EventGraph graph) {
          return graph.isBefore(a, b) == Vectors.before(Stamp.of(a).vector, Stamp.of(b).vector);
        }

        @Override
        String stamps(StampedEvent a, StampedEvent b, boolean isBefore, History history) {
          return "their vectors are "
              + Stamp.of(a).vectorText()
              + " and "
              + Stamp.of(b).vectorText();
        }
      };

  /**
   * After each event, the register holds every write that happened before it, unless a write that
   * replaced that one also happened before it.
   */
  public static final Requirement NO_LOST_WRITE =
      new PairInvariant(
          "no-lost-write", "The claim that no unseen write is lost", "no unseen write is lost") {
        @Override
        boolean holds(StampedEvent a, StampedEvent b, EventGraph graph) {
          Write write = Stamp.writtenIn(a);
          return write == null
              || !graph.isAtOrBefore(a, b)
              || Arrays.asList(Stamp.of(b).kept).contains(write)
              || isReplaced(a, b, graph);
        }

        @Override
        String sentence(StampedEvent a, StampedEvent b, boolean isBefore, History history) {
          return String.format(
              Locale.ROOT,
              "P%d's write of %d in step %d is gone from P%d in step %d, although nobody who wrote had"
                  + " seen it.",
              a.process,
              Objects.requireNonNull(Stamp.writtenIn(a)).value,
              stepOf(a, history),
              b.process,
              stepOf(b, history));
        }
      };

  /**
   * The goal that {@code isBefore} orders some two events. One that is always false would satisfy
   * {@link #EXACT} trivially.
   */
  static final StateInvariant SOME_ORDER =
      new PairInvariant(
          "order", "An order", "isBefore never tells an earlier event from a later one") {
        @Override
        public boolean isGoal() {
          return true;
        }

        @Override
        boolean holds(StampedEvent a, StampedEvent b, EventGraph graph) {
          return !(graph.isBefore(a, b)
              && graph.someClockSays(true, a, b)
              && graph.someClockSays(false, b, a));
        }
      };

  private Claims() {}

  private static class Ordered extends PairInvariant {
    Ordered(String name, String title, String meaning) {
      super(name, title, meaning);
    }

    @Override
    boolean holds(StampedEvent a, StampedEvent b, EventGraph graph) {
      return !graph.isBefore(a, b)
          || !(graph.someClockSays(false, a, b) || graph.someClockSays(true, b, a));
    }

    @Override
    boolean errsInReverse(StampedEvent a, StampedEvent b, EventGraph graph) {
      return !graph.someClockSays(false, a, b);
    }
  }

  private static class Converse extends PairInvariant {
    Converse(String name, String title, String meaning) {
      super(name, title, meaning);
    }

    @Override
    boolean holds(StampedEvent a, StampedEvent b, EventGraph graph) {
      return graph.isBefore(a, b) || !graph.someClockSays(true, a, b);
    }
  }

  /** Whether another write happened after this write, and at or before the event. */
  private static boolean isReplaced(StampedEvent write, StampedEvent event, EventGraph graph) {
    for (StampedEvent later : graph.events) {
      if (Stamp.writtenIn(later) != null
          && graph.isBefore(write, later)
          && graph.isAtOrBefore(later, event)) {
        return true;
      }
    }
    return false;
  }
}
