package lamport.views.page;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import org.jsoup.nodes.Element;

/**
 * The names of the processes, which stay in view while the diagram scrolls. A name that would touch
 * another moves up a line, and gets a pointer to its lane.
 */
final class Heading {
  private static final double LEAST_HEIGHT = 30;
  private static final double LINE_HEIGHT = 18;
  private static final double NAME_SCALE = 1.2;
  private static final double GAP = 4;

  /** Where a name stands. Line 0 is the lowest. */
  private record Name(int process, int line, double middle, double width) {
    boolean touches(Name other) {
      return line == other.line
          && Math.abs(middle - other.middle) < (width + other.width) / 2 + GAP;
    }
  }

  private final Grid grid;
  private final List<Name> names;

  Heading(Grid grid) {
    this.grid = grid;
    names = place(grid);
  }

  double height() {
    return LEAST_HEIGHT + LINE_HEIGHT * names.stream().mapToInt(Name::line).max().orElse(0);
  }

  void draw(Element parent) {
    double lowest = height() - LEAST_HEIGHT / 2;
    Svg.text(parent, "axis", Grid.GUTTER / 2, lowest, grid.straight ? "" : "step");
    for (Name name : names) {
      if (name.line > 0) {
        Coordinates foot = new Coordinates(grid.x(name.process), height());
        double top = lowest - (name.line - 0.5) * LINE_HEIGHT;
        Svg.path(parent, "pointer", "M" + foot + "V" + Svg.number(top));
      }
    }
    for (Name name : names) {
      Coordinates middle = new Coordinates(name.middle, lowest - name.line * LINE_HEIGHT);
      if (height() > LEAST_HEIGHT) {
        Svg.rect(parent, "plate", Box.around(middle, name.width, Svg.LINE_HEIGHT), 3);
      }
      Svg.text(parent, "process", middle.x(), middle.y(), nameOf(grid.figure, name.process));
    }
  }

  static double widthOfName(Figure figure, int process) {
    return Svg.widthOf(nameOf(figure, process)) * NAME_SCALE;
  }

  private static String nameOf(Figure figure, int process) {
    return Svg.shorten(figure.processName(process), Grid.LONGEST_LABEL);
  }

  /**
   * Places short names first, so that the long ones end up on top, where they cover fewer pointers.
   */
  private static List<Name> place(Grid grid) {
    List<Name> placed = new ArrayList<>();
    Comparator<Integer> byWidth = Comparator.comparingDouble(p -> widthOfName(grid.figure, p));
    for (int process :
        IntStream.range(0, grid.figure.processes()).boxed().sorted(byWidth).toList()) {
      double width = widthOfName(grid.figure, process);
      double middle =
          Math.max(Grid.GUTTER + width / 2, Math.min(grid.width - width / 2, grid.x(process)));
      Name name = new Name(process, 0, middle, width);
      while (placed.stream().anyMatch(name::touches)) {
        name = new Name(process, name.line + 1, middle, width);
      }
      placed.add(name);
    }
    placed.sort(Comparator.comparingInt(Name::process));
    return placed;
  }
}
