package lamport.views.page;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;
import lamport.checker.guard.ProtocolSource;
import lamport.io.Text;
import lamport.views.execution.Execution;
import lamport.views.execution.Execution.ExecutionEvent;
import lamport.views.execution.HappenedBefore;
import lamport.views.execution.LamportStamps;
import lamport.views.execution.VectorStamps;
import lamport.views.page.Note.EventGlyph;
import org.checkerframework.checker.nullness.qual.MonotonicNonNull;
import org.checkerframework.checker.nullness.qual.Nullable;

/**
 * An execution, and what is to be said and pointed at in its picture. What follows from that is
 * worked out when it is first drawn, so it must not change afterwards.
 */
public final class Figure {
  static final int NO_LOOP = Integer.MAX_VALUE;

  private static final int MOST_EVENTS = 5_000;
  private static final int MOST_PROCESSES = 200;
  static final String DRAWING_LIMIT =
      String.format(
          Locale.ROOT,
          "a diagram has at most %,d events and %,d processes",
          MOST_EVENTS,
          MOST_PROCESSES);

  final Execution execution;
  final String title;
  final String cause;
  final List<Note> notes;

  /** Lines of small print under the cause. */
  public final List<String> remarks = new ArrayList<>();

  final Map<Integer, Map<String, String>> initialFields = new HashMap<>();

  /** Per undelivered message that was lost: its step, which has no event. */
  final Map<Integer, Integer> lostInStep = new HashMap<>();

  /** The same for those that vanished because their addressee had crashed. */
  final Map<Integer, Integer> droppedInStep = new HashMap<>();

  /** What the legend calls the marked events. */
  String markMeaning = "the cause";

  /** Whether the events' stamps are no numbers, so that their labels show them. */
  boolean hasStampsInLabels;

  /** Where the lines that the notes name can be read, if a protocol has run. */
  @Nullable ProtocolSource source;

  /** Per message that stayed in the channel when another was delivered: that other. */
  final Map<Integer, Integer> originals = new HashMap<>();

  List<Integer> compared = List.of();
  List<Integer> chain = List.of();

  /** The steps from this one to the last repeat for ever. */
  int loopStep = NO_LOOP;

  /** So many steps came before the first that is drawn. Only the numbers shown count them. */
  int folded;

  /** Whether tick lines are on from the start, and whether the matrices of all pairs follow. */
  public boolean showsTicks;

  public boolean showsMatrices;

  private @MonotonicNonNull VectorStamps vectors;
  private @MonotonicNonNull LamportStamps computed;
  private @MonotonicNonNull List<DrawnMessage> messages;
  private @MonotonicNonNull Boolean hasClaims;

  /** The title is a word or two that tell it from the page's other figures. */
  public Figure(Execution execution, String title, String cause) {
    this.execution = execution;
    this.title = title;
    this.cause = cause;
    notes = execution.events().stream().map(e -> new Note(e.id() + 1, e.name())).toList();
  }

  public Note note(int event) {
    return notes.get(event);
  }

  /** Two events to compare from the start, with the causal chain between them if there is one. */
  public void compare(int a, int b) {
    compared = List.of(a, b);
    chain = new HappenedBefore(execution).chain(Math.min(a, b), Math.max(a, b));
  }

  VectorStamps vectors() {
    return vectors = vectors != null ? vectors : new VectorStamps(execution);
  }

  List<DrawnMessage> messages() {
    return messages = messages != null ? messages : DrawnMessage.allOf(this);
  }

  /**
   * Whether the events have stamps of their own, which are then shown in place of computed ones.
   */
  boolean hasClaims() {
    if (hasClaims == null) {
      hasClaims = hasStampsInLabels || notes.stream().anyMatch(note -> note.stamp != null);
    }
    return hasClaims;
  }

  int lastStep() {
    return Stream.concat(notes.stream().map(note -> note.step), lostInStep.values().stream())
        .reduce(0, Math::max);
  }

  boolean isDrawable() {
    return execution.size() <= MOST_EVENTS && processes() <= MOST_PROCESSES;
  }

  int processes() {
    return execution.processes().size();
  }

  String processName(int process) {
    return Text.plain(execution.processes().get(process));
  }

  int processOf(int event) {
    return execution.event(event).process();
  }

  List<ExecutionEvent> eventsOf(int process) {
    return execution.events().stream().filter(event -> event.process() == process).toList();
  }

  /** The Lamport stamp to show, if the event has one. */
  @Nullable Long stamp(int event) {
    Note note = note(event);
    return hasClaims() || note.shape != EventGlyph.EVENT
        ? note.stamp
        : Long.valueOf(computed().of(event));
  }

  /** The event's name and what happened, on one line. */
  String describe(int event) {
    String text = note(event).text;
    return Text.plain(execution.event(event).name() + (text.isEmpty() ? "" : ": " + text));
  }

  private LamportStamps computed() {
    if (computed == null) {
      computed = new LamportStamps(execution, event -> note(event).shape == EventGlyph.EVENT);
    }
    return computed;
  }
}
