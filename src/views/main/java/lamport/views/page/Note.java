package lamport.views.page;

import java.util.List;
import java.util.Map;
import lamport.checker.replay.TracedCode;
import lamport.checker.replay.TracedMessage;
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
  String printed = "";
  EventGlyph shape = EventGlyph.EVENT;

  /** Whether it is one that the cause is about. */
  public boolean marked;

  /** Once any event claims a stamp, the figure shows claimed stamps and no computed ones. */
  public @Nullable Long stamp;

  // The process's, from this event on.
  @Nullable Phase phase;
  @Nullable Map<String, String> fields;

  // What of the protocol's source it ran.
  @Nullable TracedCode code;
  List<TracedMessage> sent = List.of();

  Note(int step, String label) {
    this.step = step;
    this.label = label;
  }
}
