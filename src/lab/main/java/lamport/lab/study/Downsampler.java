package lamport.lab.study;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import lamport.lab.study.Chart.DataPoint;

/** Thins a long curve to four points for each column of a chart, and loses no peak in doing so. */
public final class Downsampler {
  private static final int COLUMNS = 700;

  private final double columnWidth;
  private final List<DataPoint> kept = new ArrayList<>();

  // Of the latest column.
  private DataPoint first = DataPoint.at(0, 0);
  private DataPoint lowest = first;
  private DataPoint highest = first;
  private DataPoint last = first;
  private boolean lowestFirst;
  private long column = -1;

  /** For a curve from x = 0 to {@code width}. */
  public Downsampler(double width) {
    columnWidth = width / COLUMNS;
  }

  /** Points come from left to right. */
  public void add(double x, double y) {
    DataPoint point = DataPoint.at(x, y);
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

  public List<DataPoint> points() {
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
