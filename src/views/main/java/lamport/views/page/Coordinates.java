package lamport.views.page;

/** A place in a picture; y grows downwards. */
record Coordinates(double x, double y) {
  double distanceTo(Coordinates other) {
    return Math.sqrt((x - other.x) * (x - other.x) + (y - other.y) * (y - other.y));
  }

  Coordinates towards(Coordinates other, double share) {
    return new Coordinates(x + (other.x - x) * share, y + (other.y - y) * share);
  }

  Coordinates plus(double right, double down) {
    return new Coordinates(x + right, y + down);
  }

  /** Returns "x y", as a point is written in an SVG path. */
  @Override
  public String toString() {
    return Svg.point(x, y);
  }
}
