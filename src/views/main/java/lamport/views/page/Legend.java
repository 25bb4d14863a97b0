package lamport.views.page;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Predicate;
import lamport.semantics.Phase;
import lamport.views.page.Note.EventGlyph;
import lamport.views.page.Transit.Fate;
import org.jsoup.nodes.Element;

/** Explains the marks that occur in a diagram, and no others. */
final class Legend {
  static final double KEY_WIDTH = 40;
  static final double KEY_HEIGHT = 30;

  /** One entry. Its key draws a sample of the symbol, centred on the origin. */
  record LegendItem(String words, Consumer<Element> key) {}

  private static final Curve SAMPLE =
      Curve.bent(new Coordinates(-19, 0), new Coordinates(11, 0), 0);

  /** Leaves room for the frame around a loss. */
  private static final Curve SHORT_SAMPLE =
      Curve.bent(new Coordinates(-19, 0), new Coordinates(5, 0), 0);

  private final Figure figure;
  private final List<LegendItem> entries = new ArrayList<>();

  private Legend(Figure figure) {
    this.figure = figure;
  }

  static List<LegendItem> of(Figure figure) {
    Legend legend = new Legend(figure);
    legend.addEvents();
    legend.addMessages();
    return legend.entries;
  }

  private void addEvents() {
    if (figure.hasStampsInLabels) {
      addNode("event, with its stamp beside it", EventGlyph.EVENT, "");
    } else {
      addNode(figure.hasClaims() ? "event's stamp" : "stamp by IR1 and IR2", EventGlyph.EVENT, "1");
    }
    addNode("no tick", EventGlyph.UNTICKED, "");
    addNode("crash", EventGlyph.CRASH, "");
    addNode("exception", EventGlyph.EXCEPTION, "");
    if (occurs(note -> note.marked && note.shape != EventGlyph.CRASH)) {
      add(figure.markMeaning, key -> Svg.rect(key, "ring", new Box(-10, -10, 20, 20), 10));
    }
    for (Phase phase : List.of(Phase.WAITING, Phase.HOLDING)) {
      if (occurs(note -> note.phase() == phase)) {
        add(Svg.classOf(phase), key -> Glyphs.stretch(key, phase, 0, -10, 10));
      }
    }
    if (figure.loopStep != Figure.NO_LOOP) {
      add("repeats for ever", key -> Svg.rect(key, "loop", new Box(-14, -9, 28, 18), 4));
    }
  }

  private void addMessages() {
    addMessage("undelivered so far", Fate.UNDELIVERED);
    addMessage("lost", Fate.LOST);
    addMessage("dropped by a crash", Fate.DROPPED);
    addMessage("duplicate", Fate.DUPLICATE);
    addMessage("phone call", Fate.CALL);
    if (figure.messages().stream().anyMatch(DrawnMessage::overtaken)) {
      add("overtaken", key -> Glyphs.message(key, SAMPLE, Fate.DELIVERED, true, false));
    }
    if (!figure.chain.isEmpty()) {
      add("causal chain", key -> Glyphs.message(key, SAMPLE, Fate.DELIVERED, false, true));
    }
  }

  private void addNode(String words, EventGlyph shape, String stamp) {
    if (occurs(note -> note.shape == shape)) {
      boolean isFramed =
          shape == EventGlyph.CRASH && occurs(note -> note.shape == shape && note.marked);
      add(words, key -> Glyphs.node(key, shape, Grid.NODE_HEIGHT, stamp, isFramed));
    }
  }

  private void addMessage(String words, Fate fate) {
    if (figure.messages().stream().anyMatch(drawn -> drawn.fate() == fate)) {
      Curve sample = fate == Fate.LOST ? SHORT_SAMPLE : SAMPLE;
      add(words, key -> Glyphs.message(key, sample, fate, false, false));
    }
  }

  private void add(String words, Consumer<Element> key) {
    entries.add(new LegendItem(words, key));
  }

  private boolean occurs(Predicate<Note> kind) {
    return figure.notes.stream().anyMatch(kind);
  }
}
