package lamport.page;

import java.util.Map;
import lamport.semantics.Phase;
import org.checkerframework.checker.nullness.qual.Nullable;

/** What a figure says about one event. All of it is optional. */
public final class Note {
  /** How an event is drawn. */
  public enum Shape {
    EVENT,
    /** A step that no clock counts, such as an entry or a phone call. */
    UNTICKED,
    CRASH,
    EXCEPTION
  }

  int step;
  String label;
  String text = "";
  String printed = "";
  Shape shape = Shape.EVENT;
  boolean marked;
  @Nullable Long stamp;
  @Nullable Phase phase;
  @Nullable Map<String, String> fields;

  Note(int step, String label) {
    this.step = step;
    this.label = label;
  }

  /** Events of one step share a row; 0 is the start. By default each event is a step. */
  public Note step(int number) {
    step = number;
    return this;
  }

  /** The few words beside the event; by default its name. */
  public Note label(String words) {
    label = words;
    return this;
  }

  /** What happened, in full. */
  public Note text(String words) {
    text = words;
    return this;
  }

  public Note printed(String output) {
    printed = output;
    return this;
  }

  public Note shape(Shape drawn) {
    shape = drawn;
    return this;
  }

  /** Points at the event as one that the cause is about. */
  public Note mark() {
    marked = true;
    return this;
  }

  /** Once any event claims a stamp, the figure shows claimed stamps and no computed ones. */
  public Note claims(long claimed) {
    stamp = claimed;
    return this;
  }

  /** The process's phase from this event on. */
  public Note phase(Phase after) {
    phase = after;
    return this;
  }

  /** The process's fields from this event on. */
  public Note fields(Map<String, String> after) {
    fields = after;
    return this;
  }
}
