package lamport.views.page;

import lamport.semantics.Phase;
import lamport.views.page.Note.EventGlyph;
import lamport.views.page.Transit.Fate;
import org.jsoup.nodes.Element;

/**
 * Draws the symbols that a diagram and its legend share. They differ in shape, and not only in
 * colour.
 */
final class Glyphs {
  private static final Coordinates ORIGIN = new Coordinates(0, 0);

  private Glyphs() {}

  /** Draws an event at the origin of its group. */
  static void node(Element group, EventGlyph shape, double width, String stamp, boolean marked) {
    Box box = Box.around(ORIGIN, width, Grid.NODE_HEIGHT);
    // A marked crash gets a square frame, and any other marked event a round one.
    double corner = shape == EventGlyph.CRASH ? 0 : Grid.NODE_HEIGHT / 2 + 4;
    Svg.rect(group, marked ? "ring" : "ring unmarked", box.grown(4), corner);
    if (shape == EventGlyph.CRASH) {
      Svg.path(group, "cross", "M-8 -8L8 8M8 -8L-8 8");
    } else if (shape == EventGlyph.EXCEPTION) {
      Svg.path(group, "node", "M0 -12L11 8H-11Z");
      Svg.text(group, "stamp", 0, 1, "!");
    } else if (stamp.isEmpty()) {
      Svg.path(group, "node", "M0 -9L9 0L0 9L-9 0Z");
    } else {
      Svg.rect(group, "node", box, Grid.NODE_HEIGHT / 2);
      Svg.text(group, "stamp", 0, 0, stamp);
    }
  }

  static Element message(Element parent, Curve curve, Fate fate, boolean overtaken, boolean chain) {
    String classes =
        (fate == Fate.DROPPED ? "undelivered " : "")
            + Svg.classOf(fate)
            + (overtaken ? " overtaken" : "")
            + (chain ? " chain" : "");
    Element group = Svg.add(parent, "g", "message " + classes);
    Svg.path(group, "glow", curve.outline());
    Svg.path(group, "line", curve.outline());
    if (fate == Fate.DUPLICATE) {
      Svg.path(group, "core", curve.outline());
    }
    String tip =
        switch (fate) {
          case DELIVERED -> "M0 0L-10 -4V4Z";
          case DUPLICATE -> "M0 0L-9 -5V5ZM-8 0L-17 -5V5Z";
          case UNDELIVERED -> "M-4 0a4 4 0 1 0 8 0a4 4 0 1 0 -8 0";
          case LOST, DROPPED -> "M-5 -5L5 5M5 -5L-5 5";
          case CALL -> "M-9 -6L0 0L-9 6";
        };
    if (fate == Fate.LOST) {
      Svg.rect(group, "ring", Box.around(curve.end(), Grid.NODE_HEIGHT, Grid.NODE_HEIGHT), 0);
    }
    String turn = fate.vanishes() ? "" : " rotate(" + Svg.number(curve.heading(10)) + ")";
    Svg.path(group, "tip", tip).attr("transform", "translate(" + curve.end() + ")" + turn);
    return group;
  }

  /** Draws the part of a process's line during which it is in one phase. */
  static void stretch(Element parent, Phase phase, double x, double top, double bottom) {
    if (phase == Phase.WAITING || phase == Phase.HOLDING) {
      double width = phase == Phase.HOLDING ? 12 : 8;
      Svg.rect(parent, Svg.classOf(phase), new Box(x - width / 2, top, width, bottom - top), 0);
    } else {
      Svg.path(
          parent, Svg.classOf(phase), "M" + new Coordinates(x, top) + "V" + Svg.number(bottom));
    }
  }
}
