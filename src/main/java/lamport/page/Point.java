package lamport.page;

/** A place in a picture; y grows downwards. */
record Point(double x, double y) {
  double distanceTo(Point other) {
    return Math.sqrt((x - other.x) * (x - other.x) + (y - other.y) * (y - other.y));
  }

  Point towards(Point other, double share) {
    return new Point(x + (other.x - x) * share, y + (other.y - y) * share);
  }

  Point plus(double right, double down) {
    return new Point(x + right, y + down);
  }

  /** As in an SVG path. */
  @Override
  public String toString() {
    return Svg.point(x, y);
  }
}
