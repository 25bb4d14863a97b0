package lamport.views.page;

/** A rectangle whose sides are parallel to the axes. */
record Box(double left, double top, double width, double height) {
  static Box around(Coordinates middle, double width, double height) {
    return new Box(middle.x() - width / 2, middle.y() - height / 2, width, height);
  }

  Coordinates middle() {
    return new Coordinates(left + width / 2, top + height / 2);
  }

  Box grown(double margin) {
    return around(middle(), width + 2 * margin, height + 2 * margin);
  }

  boolean containsWithRoundEnds(Coordinates point) {
    double sideways = Math.max(0, Math.abs(point.x() - middle().x()) - (width - height) / 2);
    return new Coordinates(sideways, point.y()).distanceTo(new Coordinates(0, middle().y()))
        <= height / 2;
  }
}
