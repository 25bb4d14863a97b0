package lamport.views.page;

import java.util.BitSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Divides a picture into small cells, and records which are taken and which a line crosses. */
final class Occupancy {
  private static final double CELL = 3;

  record GridCell(int row, int column) {}

  private final int columns;
  private final BitSet takenColumns = new BitSet();
  private final List<BitSet> taken;
  private final List<BitSet> crossed;

  Occupancy(double width, double height) {
    columns = cell(width) + 1;
    taken = Stream.generate(BitSet::new).limit(cell(height) + 1L).toList();
    crossed = Stream.generate(BitSet::new).limit(cell(height) + 1L).toList();
  }

  /** Marks a vertical strip as taken, over the whole height of the picture. */
  void takeColumn(double left, double width) {
    takenColumns.set(cell(left), cell(left + width) + 1);
  }

  void take(Box box) {
    for (int row = cell(box.top()); row <= lastRow(box); row++) {
      taken.get(row).set(cell(box.left()), cell(box.left() + box.width()) + 1);
    }
  }

  void addLine(Curve curve) {
    for (Coordinates point : curve.samples()) {
      crossed.get(Math.min(cell(point.y()), crossed.size() - 1)).set(cell(point.x()));
    }
  }

  Set<GridCell> cellsOf(Curve curve) {
    return curve.samples().stream()
        .map(point -> new GridCell(cell(point.y()), cell(point.x())))
        .collect(Collectors.toSet());
  }

  /** How many cells of other lines would touch a label there; infinite if the place is taken. */
  double cost(Box box, Set<GridCell> ownLine) {
    if (!isFree(box)) {
      return Double.POSITIVE_INFINITY;
    }
    Box near = box.grown(CELL);
    int touching = 0;
    for (int row = cell(near.top()); row <= lastRow(near); row++) {
      BitSet lines = part(crossed.get(row), near);
      for (int at = lines.nextSetBit(0); at >= 0; at = lines.nextSetBit(at + 1)) {
        touching += ownLine.contains(new GridCell(row, cell(near.left()) + at)) ? 0 : 1;
      }
    }
    return touching;
  }

  private boolean isFree(Box box) {
    boolean free =
        box.top() >= 0
            && cell(box.top() + box.height()) < taken.size()
            && cell(box.left() + box.width()) < columns
            && part(takenColumns, box).isEmpty();
    for (int row = cell(box.top()); free && row <= lastRow(box); row++) {
      free = part(taken.get(row), box).isEmpty();
    }
    return free;
  }

  private int lastRow(Box box) {
    return Math.min(cell(box.top() + box.height()), taken.size() - 1);
  }

  private static BitSet part(BitSet row, Box box) {
    return row.get(cell(box.left()), cell(box.left() + box.width()) + 1);
  }

  private static int cell(double length) {
    return Math.max(0, (int) (length / CELL));
  }
}
