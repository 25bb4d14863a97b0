package lamport.views.page;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;
import lamport.checker.replay.Counterexample;
import lamport.checker.replay.Trace;
import lamport.io.Text;
import lamport.views.execution.Execution;
import lamport.views.execution.Execution.ExecutionEvent;
import lamport.views.execution.Execution.ExecutionMessage;
import lamport.views.execution.HappenedBefore;
import lamport.views.execution.LamportStamps;
import lamport.views.execution.VectorStamps;
import lamport.views.page.Note.EventGlyph;
import lamport.views.page.Transit.Fate;
import org.checkerframework.checker.nullness.qual.MonotonicNonNull;
import org.checkerframework.checker.nullness.qual.Nullable;

/**
 * An execution, with the texts and the marks for its picture. Fill it in completely before it is
 * drawn: derived data, such as the stamps, is computed on first use and then kept.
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

  /** The headline, which says what the picture shows: usually why a property is violated. */
  final String cause;

  final List<Note> notes;

  /** Lines of small print under the cause. */
  public final List<String> remarks = new ArrayList<>();

  final Map<Integer, Map<String, String>> initialFields = new HashMap<>();

  /** What became of the messages of a protocol's run, by their ids. See {@link #transitOf}. */
  final Map<Integer, Transit> transits = new HashMap<>();

  /** What the legend calls the marked events. */
  String markMeaning = "the cause";

  /** Whether the stamps are not plain numbers, and are therefore shown in the events' labels. */
  boolean hasStampsInLabels;

  /** The run of a protocol that the figure shows, if it shows one. */
  @Nullable Trace trace;

  /** The violation or goal that the figure is about, if there is one. */
  @Nullable Counterexample found;

  List<Integer> compared = List.of();
  List<Integer> chain = List.of();

  /** The steps from this one to the last repeat for ever. */
  int loopStep = NO_LOOP;

  /**
   * The number of steps before the first one that is drawn. It is added to a step's number only for
   * display.
   */
  int folded;

  /** Whether the tick lines are shown when the page opens. See {@link TickLines}. */
  public boolean showsTicks;

  /** Whether the page adds the {@link Matrices} below the diagram. */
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

  /**
   * Selects two events for comparison when the page opens, and finds a causal chain between them.
   */
  public void compare(int a, int b) {
    compared = List.of(a, b);
    chain = new HappenedBefore(execution).chain(Math.min(a, b), Math.max(a, b));
  }

  VectorStamps vectors() {
    if (vectors == null) {
      vectors = new VectorStamps(execution);
    }
    return vectors;
  }

  List<DrawnMessage> messages() {
    if (messages == null) {
      messages = DrawnMessage.allOf(this);
    }
    return messages;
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

  /** By default a message is in its channel from its send until its receipt, if it has one. */
  Transit transitOf(ExecutionMessage message) {
    int leaves = message.arrives() ? note(message.receipt()).step : Transit.NEVER;
    Fate fate =
        message.outside() ? Fate.CALL : message.arrives() ? Fate.DELIVERED : Fate.UNDELIVERED;
    return transits.getOrDefault(
        message.id(), new Transit(note(message.send()).step, leaves, fate));
  }

  /** The steps in which a message is lost. Each has a row in the diagram, but no event. */
  Stream<Integer> losses() {
    return transits.values().stream().filter(one -> one.fate() == Fate.LOST).map(Transit::leaves);
  }

  int lastStep() {
    return Stream.concat(notes.stream().map(note -> note.step), losses()).reduce(0, Math::max);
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
    if (hasClaims() || note.shape != EventGlyph.EVENT) {
      return note.stamp;
    }
    if (computed == null) {
      computed = new LamportStamps(execution, id -> note(id).shape == EventGlyph.EVENT);
    }
    return (long) computed.of(event);
  }

  /** The event's name and what happened, on one line. */
  String describe(int event) {
    String text = note(event).text;
    return Text.plain(execution.event(event).name() + (text.isEmpty() ? "" : ": " + text));
  }
}
