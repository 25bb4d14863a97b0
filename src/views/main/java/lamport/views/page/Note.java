package lamport.views.page;

import lamport.checker.replay.TracedStep;
import lamport.semantics.Phase;
import org.checkerframework.checker.nullness.qual.Nullable;

/** What a figure says about one event. Every field has a default. */
public final class Note {
  /** How an event is drawn. */
  public enum EventGlyph {
    EVENT,
    /** A step that no clock counts, such as an entry or a phone call. */
    UNTICKED,
    CRASH,
    EXCEPTION
  }

  /** Events of one step share a row; 0 is the start. By default each event is a step. */
  int step;

  /** The few words beside the event; by default its name. */
  public String label;

  /** What happened, in full. */
  public String text = "";

  EventGlyph shape = EventGlyph.EVENT;

  /** Whether the event is highlighted, because the figure's cause is about it. */
  public boolean marked;

  /** The stamp to show. If any event has one, the figure computes none for the others. */
  public @Nullable Long stamp;

  /** The step of a protocol's run that it stands for, with the process's state and source lines. */
  @Nullable TracedStep traced;

  Note(int step, String label) {
    this.step = step;
    this.label = label;
  }

  /** The phase of the process from this event on, if it is known. */
  @Nullable Phase phase() {
    return traced == null ? null : traced.phase();
  }
}
