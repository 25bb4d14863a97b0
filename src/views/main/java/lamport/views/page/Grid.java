package lamport.views.page;

import java.util.Arrays;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import lamport.views.execution.Execution.ExecutionEvent;

/**
 * Gives each event its position, with one lane per process and time running downwards. A row is
 * either a step, as in the paper's Figure 2, or a stamp, which makes the tick lines straight as in
 * its Figure 3.
 */
final class Grid {
  enum RowOrder {
    BY_STEP,
    BY_STAMP,
    /** By step, and no wider than the labels need. */
    COMPACT
  }

  /** Labels are cut to this many letters. */
  static final int LONGEST_LABEL = 34;

  static final double GUTTER = 44;
  static final double NODE_HEIGHT = 20;

  /** The level of the events that come before their process's first stamp. */
  static final long UNSTAMPED = Long.MIN_VALUE;

  final Figure figure;
  final int firstStep;

  /** Whether rows are stamps, so that the tick lines are straight. */
  final boolean straight;

  final double rowHeight;
  final Lanes lanes;
  final double laneWidth;
  final double width;

  /** The y coordinate at which the process lines and the undelivered messages end. */
  final double bottom;

  /** The level of each event: the highest stamp that its process has had up to and including it. */
  final long[] levels;

  /** The y coordinate at which each level begins, if rows are stamps. */
  final NavigableMap<Long, Double> levelTops = new TreeMap<>();

  /** The y coordinate of each event, if rows are stamps. */
  private final double[] ys;

  Grid(Figure figure, RowOrder kind, double rowHeight) {
    this.figure = figure;
    straight = kind == RowOrder.BY_STAMP;
    this.rowHeight = rowHeight;
    lanes = Lanes.of(figure, kind);
    laneWidth = lanes.spacing();
    width = lanes.width();
    firstStep = figure.execution.size() > 0 && figure.note(0).step == 0 ? 0 : 1;
    levels = levels(figure);
    ys = new double[levels.length];
    double lastRow =
        straight
            ? stackByLevel(figure, levels, rowHeight, levelTops, ys)
            : (figure.lastStep() - firstStep + 0.7) * rowHeight;
    bottom = lastRow + 1.3 * rowHeight;
  }

  double height() {
    return bottom + 12;
  }

  double x(int process) {
    return lanes.first() + process * laneWidth;
  }

  double y(int event) {
    return straight ? ys[event] : yOfStep(figure.note(event).step);
  }

  Coordinates at(int event) {
    return new Coordinates(x(figure.processOf(event)), y(event));
  }

  /** Returns the y coordinate of a step. It has a meaning only if rows are steps. */
  double yOfStep(int step) {
    return (step - firstStep + 0.7) * rowHeight;
  }

  Box node(int event) {
    return Box.around(at(event), nodeWidth(figure, event), NODE_HEIGHT);
  }

  String label(int event) {
    return Lanes.label(figure, event, lanes.labels());
  }

  static double nodeWidth(Figure figure, int event) {
    Long stamp = figure.stamp(event);
    return Math.max(NODE_HEIGHT, stamp == null ? 0 : Svg.widthOf(stamp.toString()) + 8);
  }

  private static long[] levels(Figure figure) {
    long[] levels = new long[figure.execution.size()];
    long[] latest = new long[figure.processes()];
    Arrays.fill(latest, UNSTAMPED);
    for (ExecutionEvent event : figure.execution.events()) {
      Long stamp = figure.stamp(event.id());
      if (stamp != null) {
        latest[event.process()] = Math.max(latest[event.process()], stamp);
      }
      levels[event.id()] = latest[event.process()];
    }
    return levels;
  }

  /**
   * Fills in {@code tops} and {@code ys}, and returns the y coordinate of the last row. Each level
   * gets as many rows as the process with the most events in it needs.
   */
  private static double stackByLevel(
      Figure figure, long[] levels, double rowHeight, Map<Long, Double> tops, double[] ys) {
    int[] rowInLevel = new int[levels.length];
    Map<Long, Integer> rows = new TreeMap<>();
    for (ExecutionEvent event : figure.execution.events()) {
      int id = event.id();
      if (event.place() > 1 && levels[event.previous()] == levels[id]) {
        rowInLevel[id] = rowInLevel[event.previous()] + 1;
      }
      rows.merge(levels[id], rowInLevel[id] + 1, Math::max);
    }
    double padding = rowHeight / 4;
    double top = padding + 2;
    for (Map.Entry<Long, Integer> level : rows.entrySet()) {
      tops.put(level.getKey(), top);
      top += level.getValue() * rowHeight + 2 * padding;
    }
    for (int id = 0; id < levels.length; id++) {
      ys[id] = tops.getOrDefault(levels[id], 0.0) + padding + (rowInLevel[id] + 0.5) * rowHeight;
    }
    return top - padding - rowHeight / 2;
  }
}
