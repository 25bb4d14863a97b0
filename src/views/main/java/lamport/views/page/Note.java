package lamport.views.page;

import lamport.checker.replay.TracedStep;
import lamport.semantics.Phase;
import org.checkerframework.checker.nullness.qual.Nullable;

/** What a figure says about one event. All of it is optional. */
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

  /** The few words beside the event, by default its name; and what happened, in full. */
  public String label;

  public String text = "";
  EventGlyph shape = EventGlyph.EVENT;

  /** Whether it is one that the cause is about. */
  public boolean marked;

  /** Once any event claims a stamp, the figure shows claimed stamps and no computed ones. */
  public @Nullable Long stamp;

  /** The step of a protocol's run that it stands for, with the process's state and source lines. */
  @Nullable TracedStep traced;

  Note(int step, String label) {
    this.step = step;
    this.label = label;
  }

  /** The process's, from this event on. */
  @Nullable Phase phase() {
    return traced == null ? null : traced.phase();
  }
}
