package lamport.translator.bytecode;

import java.util.LinkedHashSet;
import java.util.Set;
import lamport.translator.expr.Expr;
import lamport.translator.heap.HeapSlot;
import org.checkerframework.checker.nullness.qual.Nullable;

/**
 * Lets a collection hand out the element of a loop's turn. A first trial run only notes which
 * collections the loop takes its elements from.
 */
public final class LoopDriver {
  /** How a loop gets from one process to the next. */
  enum Traversal {
    /** It takes elements out until none is left. An iterator does that to a copy. */
    DRAIN,
    /** It calls {@code nextSetBit}. */
    NEXT_BIT,
    /** It counts through the positions of a list. */
    POSITION,
    /** It counts through the ids. */
    ID
  }

  /** A way to read a loop. The cells are null for {@link Traversal#ID}. */
  record LoopSource(Traversal traversal, @Nullable HeapSlot cells) {}

  /** The sources that the trial run has met. */
  final Set<LoopSource> proposed = new LinkedHashSet<>();

  private final @Nullable LoopSource source;
  private final @Nullable Expr turn;
  private final int firstSerial;

  /** The position of the turn's element, or the value that stands for the next set bit. */
  @Nullable Expr cursor;

  /** The condition under which the turn has taken its element. */
  @Nullable Expr isTaken;

  /** A driver without a source is for the trial run. */
  LoopDriver(@Nullable LoopSource source, @Nullable Expr turn, int firstSerial) {
    this.source = source;
    this.turn = turn;
    this.firstSerial = firstSerial;
  }

  static LoopDriver none() {
    return new LoopDriver(null, null, 0);
  }

  /** Whether the loop drains this collection, and the turn's element is still in it. */
  public boolean isDraining(CellSet set) {
    Expr taken = isTaken;
    return drives(Traversal.DRAIN, set)
        && (taken == null || taken.and(set.machine().heap.guard).isFalse());
  }

  /** The process whose element comes next out of the collection, or null if no loop says so. */
  public @Nullable Expr head(CellSet set, boolean takesIt) {
    if (!propose(Traversal.DRAIN, set) && !isDraining(set)) {
      return null;
    } else if (takesIt) {
      Expr guard = set.machine().heap.guard;
      isTaken = isTaken == null ? guard : isTaken.or(guard);
    }
    return turn;
  }

  /** The process whose element the turn has taken out of the collection, or null. */
  public @Nullable Expr taken(CellSet set) {
    Expr taken = isTaken;
    return taken != null
            && (propose(Traversal.DRAIN, set) || drives(Traversal.DRAIN, set))
            && set.machine().heap.guard.implies(taken).isTrue()
        ? turn
        : null;
  }

  /** The process whose element has a position in a list, or null if no loop says so. */
  public @Nullable Expr at(CellSet set, Expr position) {
    return propose(Traversal.POSITION, set)
            || (drives(Traversal.POSITION, set) && position.equals(cursor))
        ? turn
        : null;
  }

  public Expr nextSetBit(CellSet set, Expr from) {
    propose(Traversal.NEXT_BIT, set);
    Expr next = cursor;
    Expr present = turn;
    return drives(Traversal.NEXT_BIT, set)
            && next != null
            && present != null
            && from.minus(present).is(1)
        ? next
        : set.next(from);
  }

  private boolean drives(Traversal traversal, CellSet set) {
    return source != null && source.equals(new LoopSource(traversal, set.cells()));
  }

  private boolean propose(Traversal traversal, CellSet set) {
    boolean isTrial = source == null && set.cells().serial < firstSerial;
    if (isTrial) {
      proposed.add(new LoopSource(traversal, set.cells()));
    }
    return isTrial;
  }
}
