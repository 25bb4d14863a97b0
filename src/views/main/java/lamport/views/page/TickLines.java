package lamport.views.page;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.NavigableMap;
import java.util.TreeMap;
import lamport.views.execution.Execution.ExecutionEvent;

/**
 * The paper's tick lines. Line k meets each process where its clock reaches k: below its events
 * with a smaller stamp, and above the others.
 */
final class TickLines {
  private static final double CLEARANCE = Grid.NODE_HEIGHT / 2 + 1;
  private static final double SPACING = 7;

  private TickLines() {}

  /** Returns, for each stamp that occurs, the y coordinate of its line at each process. */
  static NavigableMap<Long, double[]> of(Grid grid) {
    // Each line keeps as near as it can to the place where any clock first reaches its value.
    NavigableMap<Long, Double> ideal = new TreeMap<>();
    for (int event = 0; event < grid.levels.length; event++) {
      ideal.merge(grid.levels[event], grid.y(event) - grid.rowHeight / 2, Math::min);
    }
    ideal.putAll(grid.levelTops);
    ideal.remove(Grid.UNSTAMPED);
    NavigableMap<Long, double[]> lines = new TreeMap<>();
    ideal.forEach(
        (stamp, y) -> {
          double[] heights = new double[grid.figure.processes()];
          Arrays.fill(heights, y);
          lines.put(stamp, heights);
        });
    for (int process = 0; !grid.straight && process < grid.figure.processes(); process++) {
      long level = Grid.UNSTAMPED;
      double above = 0;
      for (ExecutionEvent event : grid.figure.eventsOf(process)) {
        long next = grid.levels[event.id()];
        double y = grid.y(event.id());
        fit(lines.subMap(level, false, next, true), process, above, y - CLEARANCE);
        level = next;
        above = y + CLEARANCE;
      }
      fit(lines.tailMap(level, false), process, above, grid.bottom);
    }
    return lines;
  }

  /** Moves lines into the gap between two events of a process, in order and apart. */
  private static void fit(NavigableMap<Long, double[]> lines, int process, double top, double end) {
    List<double[]> inGap = new ArrayList<>(lines.values());
    double spacing = Math.min(SPACING, (end - top) / (inGap.size() + 1));
    double y = top;
    for (double[] line : inGap) {
      y = Math.max(line[process], y + spacing);
      line[process] = y;
    }
    y = end;
    for (int i = inGap.size() - 1; i >= 0; i--) {
      y = Math.min(inGap.get(i)[process], y - spacing);
      inGap.get(i)[process] = y;
    }
  }
}
