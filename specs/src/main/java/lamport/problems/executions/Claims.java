package lamport.problems.executions;

import java.util.Arrays;
import java.util.Locale;
import java.util.Objects;
import lamport.model.TotalOrder;
import lamport.model.clocks.Vectors;
import lamport.model.clocks.Write;
import lamport.semantics.Requirement;
import lamport.specs.ClockCondition;

/** Statements about all executions. Some are true, and some are there to be refuted. */
/*@ invariant Clock: (\forall Event a, b; happenedBefore(a, b); stamp(a) < stamp(b));
@ invariant TotalOrder: (\forall Event a, b; happenedBefore(a, b); precedes(a, b));
@ invariant Vectors: (\forall Event a, b; happenedBefore(a, b) <==> before(vector(a), vector(b)));
@ invariant Converse: (\forall Event a, b; stamp(a) < stamp(b); happenedBefore(a, b));
@ invariant StrongClock: (\forall Event a, b; reachesEvenByPhone(a, b); stamp(a) < stamp(b));
@ invariant NoLostWrite: (\forall Event a, b; writes(a) && knows(b, a); keeps(b, a)
@     || (\exists Event c; writes(c) && knows(b, c); happenedBefore(a, c)));
@*/
public final class Claims {
  public static final Requirement CLOCK =
      new PairInvariant("clock", ClockCondition.INSTANCE.title, ClockCondition.INSTANCE.meaning) {
        @Override
        boolean holds(StampedEvent a, StampedEvent b, EventGraph graph) {
          return !graph.isBefore(a, b) || a.stamp < b.stamp;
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
              || TotalOrder.precedes(a.stamp, a.process, b.stamp, b.process);
        }
      };

  public static final Requirement VECTORS =
      new PairInvariant(
          "vectors", "The exactness of vectors", "vectors tell exactly what happened before") {
        @Override
        boolean holds(StampedEvent a, StampedEvent b, EventGraph graph) {
          return graph.isBefore(a, b) == Vectors.before(a.vector, b.vector);
        }

        @Override
        String stamps(StampedEvent a, StampedEvent b) {
          return "their vectors are " + a.vectorText() + " and " + b.vectorText();
        }
      };

  public static final Requirement CONVERSE =
      new PairInvariant(
          "converse", "The converse of the Clock Condition", "a smaller stamp means before") {
        @Override
        boolean holds(StampedEvent a, StampedEvent b, EventGraph graph) {
          return a.stamp >= b.stamp || graph.isBefore(a, b);
        }
      };

  public static final Requirement STRONG_CLOCK =
      new PairInvariant(
          "strong-clock", "The Strong Clock Condition", "stamps follow phone calls too") {
        @Override
        boolean holds(StampedEvent a, StampedEvent b, EventGraph graph) {
          return !graph.isBefore(a, b) || a.stamp < b.stamp;
        }

        @Override
        boolean followsCalls() {
          return true;
        }
      };

  public static final Requirement NO_LOST_WRITE =
      new PairInvariant(
          "no-lost-write", "The claim that no unseen write is lost", "no unseen write is lost") {
        @Override
        boolean holds(StampedEvent a, StampedEvent b, EventGraph graph) {
          Write write = a.written();
          return write == null
              || !graph.isAtOrBefore(a, b)
              || Arrays.asList(b.kept).contains(write)
              || isReplaced(a, b, graph);
        }

        @Override
        String sentence(StampedEvent a, int first, StampedEvent b, int second, boolean isBefore) {
          return String.format(
              Locale.ROOT,
              "P%d's write of %d in step %d is gone from P%d in step %d, although nobody who wrote had"
                  + " seen it.",
              a.process,
              Objects.requireNonNull(a.written()).value,
              first,
              b.process,
              second);
        }
      };

  private Claims() {}

  /** Whether an event knows of a later write whose writer had seen this one. */
  private static boolean isReplaced(StampedEvent write, StampedEvent event, EventGraph graph) {
    for (StampedEvent later : graph.events) {
      if (later.written() != null
          && graph.isBefore(write, later)
          && graph.isAtOrBefore(later, event)) {
        return true;
      }
    }
    return false;
  }
}
