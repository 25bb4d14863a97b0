package lamport.views.page;

import java.util.Comparator;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.BiFunction;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import lamport.io.Text;
import lamport.views.execution.Execution.ExecutionEvent;
import lamport.views.execution.HappenedBefore;
import org.jsoup.nodes.Element;

/**
 * Draws three matrices of all pairs of events: happened-before, the order of the stamps, and where
 * the two differ.
 */
final class Matrices {
  private static final int MOST_EVENTS = 200;

  private static final int MOST_NAMED_EVENTS = 24;
  private static final double SIDE = 336;
  private static final double MARGIN = 64;
  private static final int LONGEST_NAME = 8;

  private static final String HINT =
      "Click a cell to see its two events in the diagram. Or Tab to a matrix, move with the arrow keys, and press Enter.";

  private enum MatrixCell {
    BLANK(""),
    BEFORE("h1v1h-1z"),
    AFTER("m.3 .3h.4v.4h-.4z"),
    INVENTED("m.15 .85l.35 -.7l.35 .7z"),
    WRONG("h1v1h-1z");

    final String outline;

    MatrixCell(String outline) {
      this.outline = outline;
    }
  }

  private final Figure figure;
  private final HappenedBefore happenedBefore;
  private final List<ExecutionEvent> order;

  private Matrices(Figure figure) {
    this.figure = figure;
    happenedBefore = new HappenedBefore(figure.execution);
    order =
        figure.execution.events().stream()
            .sorted(Comparator.comparingInt(ExecutionEvent::process))
            .toList();
  }

  static void addTo(Element parent, Figure figure) {
    parent.appendElement("h3").text("All pairs");
    int size = figure.execution.size();
    if (size > MOST_EVENTS) {
      String why =
          "they are drawn for up to " + MOST_EVENTS + " events, and there are " + Text.number(size);
      Svg.add(parent, "p", "left-out").text("The pair matrices are left out: " + why + ".");
    } else if (size > 0) {
      Svg.add(parent, "p", "hint").text(HINT);
      new Matrices(figure).addAll(Svg.add(parent, "div", "matrices"));
    }
  }

  private void addAll(Element parent) {
    parent.attr(
        "data-order", order.stream().map(e -> "" + e.id()).collect(Collectors.joining(" ")));
    boolean lacksStamps = order.stream().anyMatch(event -> figure.stamp(event.id()) == null);
    add(
        parent,
        "The truth",
        "Full: the row happened before the column. Dot: after it. Blank: concurrent.",
        this::truth);
    add(
        parent,
        "What the stamps claim",
        "Full: the row has the smaller stamp. Dot: the larger. Blank: they are equal"
            + (lacksStamps ? ", or one is missing." : "."),
        this::claim);
    add(
        parent,
        "Where they differ",
        ("Triangle: concurrent, yet the stamps are unequal (%s). Full: ordered, yet the stamps do"
                + " not rise (%s).")
            .formatted(pairsThatAre(MatrixCell.INVENTED), pairsThatAre(MatrixCell.WRONG)),
        this::difference);
  }

  private MatrixCell truth(ExecutionEvent a, ExecutionEvent b) {
    return switch (happenedBefore.between(a.id(), b.id())) {
      case BEFORE -> MatrixCell.BEFORE;
      case AFTER -> MatrixCell.AFTER;
      case EQUAL, CONCURRENT -> MatrixCell.BLANK;
    };
  }

  private MatrixCell claim(ExecutionEvent a, ExecutionEvent b) {
    Long first = figure.stamp(a.id());
    Long second = figure.stamp(b.id());
    if (first == null || second == null || Objects.equals(first, second)) {
      return MatrixCell.BLANK;
    }
    return first < second ? MatrixCell.BEFORE : MatrixCell.AFTER;
  }

  private MatrixCell difference(ExecutionEvent a, ExecutionEvent b) {
    boolean lacksStamp = figure.stamp(a.id()) == null || figure.stamp(b.id()) == null;
    if (lacksStamp || truth(a, b) == claim(a, b)) {
      return MatrixCell.BLANK;
    }
    return truth(a, b) == MatrixCell.BLANK ? MatrixCell.INVENTED : MatrixCell.WRONG;
  }

  private String pairsThatAre(MatrixCell kind) {
    Stream<ExecutionEvent> pairs =
        order.stream()
            .flatMap(a -> order.stream().filter(b -> a.id() < b.id() && difference(a, b) == kind));
    return Text.count(pairs.count(), "pair");
  }

  private void add(
      Element parent,
      String title,
      String key,
      BiFunction<ExecutionEvent, ExecutionEvent, MatrixCell> rule) {
    Element figure = parent.appendElement("figure");
    figure.appendElement("h4").text(title);
    Element svg = Svg.root("drawing matrix", MARGIN + SIDE + 1, MARGIN + SIDE + 1);
    figure.appendChild(svg.attr("role", "group").attr("aria-label", title));
    Svg.add(figure, "p", "reading").attr("aria-live", "polite");
    figure.appendElement("figcaption").text(key);
    Map<MatrixCell, StringBuilder> outlines = new EnumMap<>(MatrixCell.class);
    for (int row = 0; row < order.size(); row++) {
      for (int column = 0; column < order.size(); column++) {
        MatrixCell cell = rule.apply(order.get(row), order.get(column));
        if (cell != MatrixCell.BLANK) {
          outlines
              .computeIfAbsent(cell, absent -> new StringBuilder())
              .append("M" + column + " " + row + cell.outline);
        }
      }
    }
    String place = "translate(" + Svg.point(MARGIN, MARGIN) + ") scale(" + cellSize() + ")";
    Element cells = Svg.add(svg, "g", "").attr("transform", place);
    outlines.forEach((cell, outline) -> Svg.path(cells, Svg.classOf(cell), outline.toString()));
    addAxes(svg);
    Svg.path(svg, "cursor", "").attr("transform", place);
    Svg.rect(svg, "cells", new Box(MARGIN, MARGIN, SIDE, SIDE), 0)
        .attr("tabindex", "0")
        .attr("role", "application")
        .attr("aria-label", title + ": arrow keys choose a pair, and Enter shows it");
  }

  private void addAxes(Element svg) {
    boolean namesEvents = order.size() <= MOST_NAMED_EVENTS;
    double lastNamed = 0;
    for (int i = 0; i < order.size(); i++) {
      ExecutionEvent event = order.get(i);
      double at = MARGIN + i * cellSize();
      if (namesEvents || event.place() == 1) {
        String across = "M" + Svg.point(MARGIN, at) + "h" + SIDE;
        String down = "M" + Svg.point(at, MARGIN) + "v" + SIDE;
        Svg.path(svg, event.place() == 1 ? "divider" : "rule", across + down);
        double middle = at + (namesEvents ? cellSize() : Svg.LINE_HEIGHT) / 2;
        if (namesEvents || middle - lastNamed >= Svg.LINE_HEIGHT) {
          String name = namesEvents ? event.name() : figure.processName(event.process());
          addName(svg, Svg.shorten(name, LONGEST_NAME), middle);
          lastNamed = middle;
        }
      }
    }
  }

  private static void addName(Element svg, String name, double at) {
    Svg.text(svg, "row-name", MARGIN - 4, at, name);
    String upright = "translate(" + Svg.point(at, MARGIN - 4) + ") rotate(-90)";
    Svg.text(Svg.add(svg, "g", "").attr("transform", upright), "key", 0, 0, name);
  }

  private double cellSize() {
    return SIDE / order.size();
  }
}
