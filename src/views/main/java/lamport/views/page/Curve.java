package lamport.views.page;

import java.util.List;
import java.util.stream.IntStream;

/** A cubic Bézier curve: the line of a message. */
record Curve(Coordinates start, Coordinates outward, Coordinates inward, Coordinates end) {
  private static final double SAMPLE_SPACING = 2;
  private static final int MOST_SAMPLES = 1000;
  private static final int HALVINGS = 24;

  /** Returns an arc whose control points lie {@code bend} to the side of the straight line. */
  static Curve bent(Coordinates start, Coordinates end, double bend) {
    double share = bend / Math.max(1, start.distanceTo(end));
    double right = (end.y() - start.y()) * share;
    double down = (start.x() - end.x()) * share;
    Coordinates outward = start.towards(end, 1.0 / 3).plus(right, down);
    return new Curve(start, outward, start.towards(end, 2.0 / 3).plus(right, down), end);
  }

  /** Returns an S-shaped curve that is flat at both ends and steep in the middle. */
  static Curve swung(Coordinates start, Coordinates end, double reach, double drop) {
    double right = Math.copySign(reach, end.x() - start.x());
    return new Curve(start, start.plus(right, drop), end.plus(-right, -drop), end);
  }

  Coordinates at(double t) {
    return blossom(t, t, t);
  }

  List<Coordinates> samples() {
    int count = (int) Math.min(MOST_SAMPLES, 2 + start.distanceTo(end) / SAMPLE_SPACING);
    return IntStream.rangeClosed(0, count).mapToObj(i -> at((double) i / count)).toList();
  }

  /** Cuts off the two ends of the curve that lie inside the given nodes. */
  Curve between(Box first, Box last) {
    double from = leaving(first, 0);
    double to = leaving(last, 1);
    return new Curve(at(from), blossom(from, from, to), blossom(from, to, to), at(to));
  }

  /** The direction, in degrees, of the last stretch of the given length. */
  double heading(double length) {
    Coordinates before = at(leaving(Box.around(end, 2 * length, 2 * length), 1));
    return Math.toDegrees(StrictMath.atan2(end.y() - before.y(), end.x() - before.x()));
  }

  String outline() {
    return "M" + start + "C" + outward + " " + inward + " " + end;
  }

  /** Finds by bisection the parameter at which the curve leaves a node, going from one end. */
  private double leaving(Box node, double from) {
    double inside = from;
    double outside = 0.5;
    for (int i = 0; i < HALVINGS; i++) {
      double between = (inside + outside) / 2;
      if (node.containsWithRoundEnds(at(between))) {
        inside = between;
      } else {
        outside = between;
      }
    }
    return outside;
  }

  /**
   * De Casteljau's algorithm with its own parameter at each level, which can also split the curve.
   */
  private Coordinates blossom(double r, double s, double t) {
    Coordinates middle = outward.towards(inward, r);
    Coordinates early = start.towards(outward, r).towards(middle, s);
    return early.towards(middle.towards(inward.towards(end, r), s), t);
  }
}
