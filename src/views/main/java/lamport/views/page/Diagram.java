package lamport.views.page;

import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import lamport.io.Text;
import lamport.semantics.Phase;
import lamport.views.execution.Execution.ExecutionEvent;
import lamport.views.execution.Execution.ExecutionMessage;
import lamport.views.page.Layout.Route;
import lamport.views.page.Note.EventGlyph;
import org.jsoup.nodes.Element;

/** Draws a space-time diagram. The page's script finds its parts by their data attributes. */
final class Diagram {

  private final Layout layout;
  private final Grid grid;
  private final Figure figure;

  Diagram(Layout layout) {
    this.layout = layout;
    grid = layout.grid;
    figure = grid.figure;
  }

  /** Draws all but the {@link Heading}, from back to front. */
  void draw(Element parent, boolean withTicks) {
    drawLoop(parent);
    if (!grid.straight) {
      drawSteps(parent);
    }
    Svg.add(parent, "g", "shading");
    if (withTicks) {
      drawTicks(Svg.add(parent, "g", "ticks"));
    }
    drawChain(Svg.add(parent, "g", "chain-along"));
    for (int process = 0; process < figure.processes(); process++) {
      drawProcess(parent, process);
    }
    layout.routes.forEach(route -> drawMessage(parent, route));
    layout.routes.forEach(route -> drawCaption(parent, route));
    for (int event = 0; event < figure.execution.size(); event++) {
      drawEvent(parent, event);
    }
  }

  private void drawSteps(Element parent) {
    Set<Integer> marked = new HashSet<>(figure.losses().toList());
    figure.notes.stream().filter(note -> note.marked).forEach(note -> marked.add(note.step));

    for (int step = grid.firstStep; step <= figure.lastStep(); step++) {
      double y = grid.yOfStep(step);
      Element row = Svg.add(parent, "g", "row").attr("data-step", Integer.toString(step));
      Svg.rect(row, "band", new Box(0, y - grid.rowHeight / 2, grid.width, grid.rowHeight), 4);
      String number = Integer.toString(figure.folded + step);
      if (marked.contains(step)) {
        double width = Math.max(34, Svg.widthOf(number) + 6);
        Svg.rect(row, "flag", Box.around(new Coordinates(Grid.GUTTER / 2, y), width, 18), 3);
      }
      String classes = marked.contains(step) ? "flagged" : "axis";
      Svg.text(row, classes, Grid.GUTTER / 2, y, number);
    }
  }

  private void drawLoop(Element parent) {
    int first = figure.loopStep;
    if (first == Figure.NO_LOOP) {
      return;
    }
    double half = grid.rowHeight / 2;
    if (grid.straight) {
      for (ExecutionEvent event : figure.execution.events()) {
        if (figure.note(event.id()).step >= first) {
          Svg.rect(parent, "loop", grid.node(event.id()).grown(half - Grid.NODE_HEIGHT / 2), 4);
        }
      }
      return;
    }
    double top = grid.yOfStep(first) - half;
    double end = grid.yOfStep(figure.lastStep()) + half;
    double right = grid.width - Grid.GUTTER;
    Svg.rect(parent, "loop", new Box(Grid.GUTTER, top, right - Grid.GUTTER, end - top), 6);
    String back = "M" + new Coordinates(right, end - 6) + "h12V" + Svg.number(top + 6) + "h-11";
    Svg.path(parent, "loop-back", back + "m6 -5l-6 5l6 5");
    Element words = Svg.add(parent, "g", "loop-name");
    words.attr(
        "transform", "translate(" + new Coordinates(right + 24, (top + end) / 2) + ") rotate(90)");
    Svg.text(words, "", 0, 0, "for ever");
  }

  private void drawTicks(Element parent) {
    double left = Grid.GUTTER;
    double right = grid.width - Grid.GUTTER;
    double lastNamed = Double.NEGATIVE_INFINITY;
    // Tick numbers stop above a loop, because its arrow needs the right margin.
    double namesEnd =
        grid.straight || figure.loopStep == Figure.NO_LOOP
            ? grid.bottom
            : grid.yOfStep(figure.loopStep) - 1.5 * grid.rowHeight;
    for (Map.Entry<Long, double[]> tick : TickLines.of(grid).entrySet()) {
      double[] ys = tick.getValue();
      StringBuilder outline = new StringBuilder("M" + new Coordinates(left, ys[0]));
      for (int process = 0; process < ys.length; process++) {
        outline.append('L').append(new Coordinates(grid.x(process), ys[process]));
      }
      Svg.path(parent, "tick", outline + "H" + Svg.number(right))
          .attr("data-tick", tick.getKey().toString());
      double y = Math.max(ys[ys.length - 1], Svg.LINE_HEIGHT / 2);
      String name = tick.getKey().toString();
      if (y - lastNamed >= Svg.LINE_HEIGHT && y < namesEnd && Svg.widthOf(name) < Grid.GUTTER) {
        Svg.text(parent, "tick-name", right + Grid.GUTTER / 2, y, name);
        lastNamed = y;
      }
    }
  }

  private void drawChain(Element parent) {
    List<Integer> chain = figure.chain;
    for (int i = 1; i < chain.size(); i++) {
      if (figure.processOf(chain.get(i - 1)) == figure.processOf(chain.get(i))) {
        Svg.path(parent, "", "M" + grid.at(chain.get(i - 1)) + "L" + grid.at(chain.get(i)));
      }
    }
  }

  private void drawProcess(Element parent, int process) {
    Phase phase = Phase.IDLE;
    double since = 0;
    for (ExecutionEvent event : figure.eventsOf(process)) {
      Phase next = figure.note(event.id()).phase();
      if (next != null && next != phase) {
        Glyphs.stretch(parent, phase, grid.x(process), since, grid.y(event.id()));
        phase = next;
        since = grid.y(event.id());
      }
    }
    Glyphs.stretch(parent, phase, grid.x(process), since, grid.bottom);
  }

  private void drawMessage(Element parent, Route route) {
    DrawnMessage drawn = route.drawn();
    ExecutionMessage message = drawn.message();
    int link = figure.chain.indexOf(message.receipt());
    boolean inChain = link > 0 && figure.chain.get(link - 1) == message.send();
    String way = figure.processName(drawn.from()) + " → " + figure.processName(message.to());
    Glyphs.message(parent, route.curve(), drawn.fate(), drawn.overtaken(), inChain)
        .attr("data-message", Integer.toString(message.id()))
        .appendElement("title")
        .text(way + " " + Text.plain(message.label()));
  }

  private void drawCaption(Element parent, Route route) {
    Box box = route.label();
    if (box != null) {
      DrawnMessage drawn = route.drawn();
      String classes = Svg.classOf(drawn.fate()) + (drawn.overtaken() ? " overtaken" : "");
      Element group = Svg.add(parent, "g", "caption " + classes);
      group.attr("data-message", Integer.toString(drawn.message().id()));
      drawLabel(group, box, drawn.caption());
      group.appendElement("title").text(Text.plain(drawn.message().label()));
    }
  }

  private void drawEvent(Element parent, int event) {
    Note note = figure.note(event);
    Coordinates at = grid.at(event);
    String classes = "event" + (note.marked ? " marked" : "");
    Element group = Svg.group(parent, classes, at.x(), at.y());
    group.attr("data-event", Integer.toString(event));
    Long stamp = figure.stamp(event);
    double width = grid.node(event).width();
    String missing = note.shape == EventGlyph.EVENT && !figure.hasStampsInLabels ? "?" : "";
    Glyphs.node(group, note.shape, width, stamp == null ? missing : stamp.toString(), note.marked);
    Box box = layout.eventLabels.get(event);
    if (box != null) {
      Box local = Box.around(box.middle().plus(-at.x(), -at.y()), box.width(), box.height());
      if (grid.lanes.labels() == Lanes.LabelPlacement.IN_COLUMN) {
        Svg.path(
            group, "leader", "M" + Svg.point(width / 2 + 6, 0) + "H" + Svg.number(local.left()));
        Svg.rect(group, "plate", local, 3);
        Svg.text(group, "label in-column", local.left() + 1, 0, grid.label(event));
      } else {
        drawLabel(group, local, grid.label(event));
      }
    }
    group.appendElement("title").text(figure.describe(event));
  }

  private static void drawLabel(Element parent, Box box, String text) {
    Svg.rect(parent, "plate", box, 3);
    Svg.text(parent, "label", box.middle().x(), box.middle().y(), text);
  }
}
