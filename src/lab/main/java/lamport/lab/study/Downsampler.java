package lamport.lab.study;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import lamport.lab.study.Chart.DataPoint;

/**
 * Reduces a curve of millions of points to a few thousand that look the same. Of each column of
 * pixels it keeps the first, the lowest, the highest and the last point (the M4 algorithm).
 */
public final class Downsampler {
  private static final int COLUMNS = 700;

  private final double columnWidth;
  private final List<DataPoint> kept = new ArrayList<>();

  // The four points of the column that is being filled.
  private DataPoint first = new DataPoint(0, 0, 0);
  private DataPoint lowest = first;
  private DataPoint highest = first;
  private DataPoint last = first;
  private boolean lowestFirst;
  private long column = -1;

  /** Starts a curve that will run from x = 0 to {@code width}. */
  public Downsampler(double width) {
    columnWidth = width / COLUMNS;
  }

  /** Adds a point. Points must be added from left to right. */
  public void add(double x, double y) {
    DataPoint point = new DataPoint(x, y, 0);
    if ((long) (x / columnWidth) != column) {
      kept.addAll(latestColumn());
      column = (long) (x / columnWidth);
      first = point;
      lowest = point;
      highest = point;
    } else if (y < lowest.y()) {
      lowest = point;
      lowestFirst = false;
    } else if (y > highest.y()) {
      highest = point;
      lowestFirst = true;
    }
    last = point;
  }

  List<DataPoint> points() {
    return Stream.concat(kept.stream(), latestColumn().stream()).toList();
  }

  private List<DataPoint> latestColumn() {
    return column < 0
        ? List.of()
        : Stream.of(first, lowestFirst ? lowest : highest, lowestFirst ? highest : lowest, last)
            .distinct()
            .toList();
  }
}
