package lamport.translator.bytecode;

import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import lamport.translator.expr.Expr;
import lamport.translator.heap.HeapSlot;
import org.checkerframework.checker.nullness.qual.Nullable;

/**
 * Lets a collection hand out the element of a loop's turn. A first trial run, the probe, only notes
 * which collections the loop takes its elements from.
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
    /** It counts up through the ids, from one of them on. */
    LATER_IDS,
    /** It counts through as many numbers as there are ids. */
    ID
  }

  /** A way to read a loop. The cells are null if it counts through ids. */
  record LoopSource(Traversal traversal, @Nullable HeapSlot cells) {}

  /** The sources that the probe has met. */
  final Set<LoopSource> proposed = new LinkedHashSet<>();

  private final @Nullable LoopSource source;
  private final @Nullable Expr turn;

  /** The position of the turn's element, or the next set bit. */
  private final @Nullable Expr cursor;

  /** A probe takes only the slots for sources that were made before this serial number. */
  private final int firstSerial;

  /** How often the source had been written when the turn began. */
  private final int earlierWrites;

  private LoopDriver(
      @Nullable LoopSource source, @Nullable Expr turn, @Nullable Expr cursor, int firstSerial) {
    this.source = source;
    this.turn = turn;
    this.cursor = cursor;
    this.firstSerial = firstSerial;
    HeapSlot cells = source == null ? null : source.cells;
    earlierWrites = cells == null ? 0 : cells.writeGuards.size();
  }

  static LoopDriver none() {
    return new LoopDriver(null, null, null, 0);
  }

  static LoopDriver probe(Machine machine) {
    return new LoopDriver(
        null, machine.table.of(machine.table.newSymbol(true)), null, machine.heap.nextSerial());
  }

  static LoopDriver ofTurn(LoopSource source, Expr turn, Expr cursor) {
    return new LoopDriver(source, turn, cursor, 0);
  }

  /** Whether the loop drains this collection, and the turn has not touched it yet. */
  public boolean isDraining(CellSet set) {
    return drives(Traversal.DRAIN, set) && isWritten(set).and(set.machine().heap.guard).isFalse();
  }

  /** The process whose element comes next out of the collection, or null if no loop says so. */
  public @Nullable Expr head(CellSet set) {
    return propose(Traversal.DRAIN, set) || isDraining(set) ? turn : null;
  }

  /** The process whose element the turn has taken out of an iterator, or null. */
  public @Nullable Expr taken(CellSet set) {
    return propose(Traversal.DRAIN, set)
            || (drives(Traversal.DRAIN, set)
                && set.machine().heap.guard.implies(isWritten(set)).isTrue())
        ? turn
        : null;
  }

  /** The process whose element has a position in a list, or null if no loop says so. */
  public @Nullable Expr at(CellSet set, Expr position) {
    return propose(Traversal.POSITION, set)
            || (drives(Traversal.POSITION, set)
                && position.equals(cursor)
                && isWritten(set).and(set.machine().heap.guard).isFalse())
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

  /** The condition under which the turn has changed the source so far. */
  Expr isWritten(CellSet set) {
    List<Expr> guards = set.cells().writeGuards;
    return guards.subList(earlierWrites, guards.size()).stream()
        .reduce(set.machine().table.of(0), Expr::or);
  }

  private boolean drives(Traversal traversal, CellSet set) {
    return source != null && source.equals(new LoopSource(traversal, set.cells()));
  }

  private boolean propose(Traversal traversal, CellSet set) {
    boolean isProbe = source == null && set.cells().serial < firstSerial;
    if (isProbe) {
      proposed.add(new LoopSource(traversal, set.cells()));
    }
    return isProbe;
  }
}
