package lamport.views.page;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableSet;
import java.util.Set;
import java.util.TreeSet;
import lamport.views.execution.Execution.ExecutionMessage;
import lamport.views.page.Grid.RowOrder;
import org.checkerframework.checker.nullness.qual.Nullable;

/** Routes the messages around other events, and finds a free place for each label. */
final class Layout {
  /** Tried in turn, until every label has a place. */
  private static final double[] ROW_HEIGHTS = {30, 42, 60};

  private static final double[] BENDS = {0, 22, -22, 40, -40, 60, -60};
  private static final double[] SWING_DROPS = {0.25, 0.1, 0};
  private static final double SWING_REACH = 0.7;
  private static final double SELF_BEND = 50;
  private static final double CLEARANCE = 17;
  private static final double BAR_WIDTH = 14;
  private static final double ARROWHEAD_ROOM = 24;
  private static final int PLACES_ALONG_A_LINE = 30;

  /** A message's line, and its label's place if it has one. */
  record Route(DrawnMessage drawn, Curve curve, @Nullable Box label) {}

  private record LabelPosition(Box box, double penalty) {}

  final Grid grid;
  final List<Route> routes = new ArrayList<>();
  final Map<Integer, Box> eventLabels = new HashMap<>();

  /** Labels that found no place. Their text is still in the tooltips and the page's panels. */
  int leftOut;

  private final Figure figure;
  private final Occupancy occupancy;
  private final List<NavigableSet<Double>> nodeHeights = new ArrayList<>();

  /** How many undelivered messages already end beside each process, by process and side. */
  private final Map<List<Integer>, Integer> pending = new HashMap<>();

  private Layout(Grid grid) {
    this.grid = grid;
    figure = grid.figure;
    occupancy = new Occupancy(grid.width, grid.height());
  }

  static Layout of(Figure figure, RowOrder kind) {
    for (int attempt = 0; ; attempt++) {
      Layout layout = new Layout(new Grid(figure, kind, ROW_HEIGHTS[attempt]));
      layout.arrange();
      if (layout.leftOut == 0
          || layout.grid.lanes.labels() != Lanes.LabelPlacement.BESIDE
          || attempt == ROW_HEIGHTS.length - 1) {
        return layout;
      }
    }
  }

  private void arrange() {
    occupancy.takeColumn(0, Grid.GUTTER);
    occupancy.takeColumn(grid.width - Grid.GUTTER, Grid.GUTTER);
    for (int process = 0; process < figure.processes(); process++) {
      occupancy.takeColumn(grid.x(process) - BAR_WIDTH / 2, BAR_WIDTH);
      nodeHeights.add(new TreeSet<>());
    }
    for (int event = 0; event < figure.execution.size(); event++) {
      occupancy.take(grid.node(event).grown(figure.note(event).marked ? 5 : 2));
      nodeHeights.get(figure.processOf(event)).add(grid.y(event));
    }
    List<Route> bare = new ArrayList<>();
    for (DrawnMessage drawn : figure.messages()) {
      Curve curve = route(drawn);
      occupancy.addLine(curve);
      occupancy.take(Box.around(curve.end(), ARROWHEAD_ROOM, ARROWHEAD_ROOM / 3));
      bare.add(new Route(drawn, curve, null));
    }
    for (int event = 0; event < figure.execution.size(); event++) {
      labelEvent(event);
    }
    // Short lines have the fewest places for a label, so they choose first.
    bare.sort(Comparator.comparingDouble(r -> r.curve().start().distanceTo(r.curve().end())));
    bare.forEach(route -> routes.add(new Route(route.drawn(), route.curve(), labelOf(route))));
  }

  private Curve route(DrawnMessage drawn) {
    ExecutionMessage message = drawn.message();
    Coordinates start = grid.at(message.send());
    Coordinates end = message.arrives() ? grid.at(message.receipt()) : looseEnd(drawn);
    Curve chosen =
        drawn.from() == message.to() ? Curve.bent(start, end, SELF_BEND) : clearest(start, end);
    Box target = message.arrives() ? outline(message.receipt()) : Box.around(end, 0, 0);
    return chosen.between(outline(message.send()).grown(-2), target);
  }

  private Box outline(int event) {
    return grid.node(event).grown(figure.note(event).marked ? 4 : 1);
  }

  /**
   * Returns where a message that is not received ends, just before its receiver's line. Several
   * that wait for one process end side by side.
   */
  private Coordinates looseEnd(DrawnMessage drawn) {
    int to = drawn.message().to();
    int side = drawn.from() < to ? -1 : 1;
    if (drawn.fate().vanishes()) {
      double sent = grid.y(drawn.message().send());
      // One that is sent to a crashed process is dropped in the same step.
      double y =
          grid.straight
              ? sent + grid.rowHeight
              : Math.max(grid.yOfStep(drawn.transit().leaves()), sent + grid.rowHeight / 2);
      return new Coordinates(grid.x(to) + side * 32, y);
    }
    int ahead = pending.getOrDefault(List.of(to, side), 0);
    pending.put(List.of(to, side), ahead + 1);
    return new Coordinates(grid.x(to) + side * Math.min(18 + 10 * ahead, 60), grid.bottom);
  }

  /**
   * Picks the first curve that keeps clear of other events, or else the one that stays farthest
   * from them. A line that passed through an event would look as if it ended there.
   */
  private Curve clearest(Coordinates start, Coordinates end) {
    List<Curve> curves = new ArrayList<>();
    for (double bend : BENDS) {
      curves.add(Curve.bent(start, end, bend));
    }
    double fall = end.y() - start.y();
    for (double share : SWING_DROPS) {
      curves.add(Curve.swung(start, end, SWING_REACH * grid.laneWidth, share * fall));
    }
    Curve best = curves.get(0);
    double widest = -1;
    for (int i = 0; i < curves.size() && widest < CLEARANCE; i++) {
      double clearance = clearanceOf(curves.get(i));
      if (clearance > widest) {
        widest = clearance;
        best = curves.get(i);
      }
    }
    return best;
  }

  /** Returns the curve's least distance to any event but its two ends, and at most CLEARANCE. */
  private double clearanceOf(Curve curve) {
    double least = CLEARANCE;
    for (Coordinates point : curve.samples()) {
      int lane = (int) Math.round((point.x() - grid.x(0)) / grid.laneWidth);
      if (lane < 0 || lane >= figure.processes() || Math.abs(point.x() - grid.x(lane)) > least) {
        continue;
      }
      for (double y : nodeHeights.get(lane).subSet(point.y() - least, point.y() + least)) {
        Coordinates node = new Coordinates(grid.x(lane), y);
        if (!node.equals(curve.start()) && !node.equals(curve.end())) {
          least = Math.min(least, point.distanceTo(node));
        }
      }
    }
    return least;
  }

  private void labelEvent(int event) {
    String text = grid.label(event);
    if (text.isEmpty()) {
      return;
    }
    double width = Svg.widthOf(text) + 2;
    switch (grid.lanes.labels()) {
      case BESIDE -> labelBeside(event, width);
      case IN_COLUMN -> {
        Coordinates middle =
            new Coordinates(grid.lanes.end(figure.processes()) + width / 2, grid.y(event));
        eventLabels.put(event, Box.around(middle, width, Svg.LINE_HEIGHT));
      }
      case LEFT_OUT -> leftOut++;
    }
  }

  private void labelBeside(int event, double width) {
    double away = grid.node(event).width() / 2 + width / 2 + (figure.note(event).marked ? 9 : 6);
    int outwards = figure.processOf(event) == 0 ? -1 : 1;
    List<LabelPosition> candidates = new ArrayList<>();
    for (int side : new int[] {outwards, -outwards}) {
      for (int down : new int[] {0, -8, 8, -14, 14}) {
        Box box = Box.around(grid.at(event).plus(side * away, down), width, Svg.LINE_HEIGHT);
        candidates.add(new LabelPosition(box, Math.abs(down) + (side == outwards ? 0 : 1)));
      }
    }
    Box place = takeBest(candidates, Set.of());
    if (place != null) {
      eventLabels.put(event, place);
    }
  }

  /** A label sits on its line, so that it cannot be taken for another's. */
  private @Nullable Box labelOf(Route route) {
    String text = route.drawn().caption();
    if (text.isEmpty()) {
      return null;
    }
    Curve curve = route.curve();
    double width = Svg.widthOf(text) + 6;
    boolean isTall = curve.end().y() - curve.start().y() > 8 * grid.rowHeight;
    double liked = isTall ? 0.8 : 0.5;
    List<LabelPosition> candidates = new ArrayList<>();
    for (int i = 1; i < PLACES_ALONG_A_LINE; i++) {
      double t = (double) i / PLACES_ALONG_A_LINE;
      for (double shift : new double[] {0, 0.25, -0.25, 0.47, -0.47}) {
        Box box = Box.around(curve.at(t).plus(shift * width, 0), width, Svg.LINE_HEIGHT);
        candidates.add(new LabelPosition(box, 10 * Math.abs(t - liked) + 24 * Math.abs(shift)));
      }
    }
    return takeBest(candidates, occupancy.cellsOf(curve));
  }

  private @Nullable Box takeBest(List<LabelPosition> candidates, Set<Occupancy.GridCell> ownLine) {
    Box best = null;
    double least = Double.POSITIVE_INFINITY;
    for (LabelPosition candidate : candidates) {
      if (candidate.penalty() < least) {
        double cost = candidate.penalty() + occupancy.cost(candidate.box(), ownLine);
        if (cost < least) {
          least = cost;
          best = candidate.box();
        }
      }
    }
    if (best == null) {
      leftOut++;
    } else {
      occupancy.take(best);
    }
    return best;
  }
}
