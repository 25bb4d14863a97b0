package lamport.views.page;

import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import lamport.io.Text;
import lamport.views.execution.Execution;
import lamport.views.execution.Execution.ExecutionEvent;
import lamport.views.execution.LamportStamps;
import lamport.views.execution.VectorStamps;
import lamport.views.page.Note.EventGlyph;
import org.checkerframework.checker.nullness.qual.Nullable;

/** A finished figure, with what follows from it and every format needs. */
final class ResolvedFigure {
  private static final int MOST_EVENTS = 5_000;
  private static final int MOST_PROCESSES = 200;
  static final String DRAWING_LIMIT =
      String.format(
          Locale.ROOT,
          "a diagram has at most %,d events and %,d processes",
          MOST_EVENTS,
          MOST_PROCESSES);

  final Figure figure;
  final Execution execution;
  final VectorStamps vectors;
  final List<DrawnMessage> messages;
  final boolean hasClaims;
  final int lastStep;
  private final LamportStamps computed;

  ResolvedFigure(Figure figure) {
    this.figure = figure;
    execution = figure.execution;
    vectors = new VectorStamps(execution);
    computed = new LamportStamps(execution, event -> figure.note(event).shape == EventGlyph.EVENT);
    messages = DrawnMessage.allOf(figure);
    hasClaims =
        figure.hasStampsInLabels || figure.notes.stream().anyMatch(note -> note.stamp != null);
    Stream<Integer> steps = figure.notes.stream().map(note -> note.step);
    lastStep = Stream.concat(steps, figure.lostInStep.values().stream()).reduce(0, Math::max);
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

  Note note(int event) {
    return figure.note(event);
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
    return hasClaims || note.shape != EventGlyph.EVENT
        ? note.stamp
        : Long.valueOf(computed.of(event));
  }

  /** The event's name and what happened, on one line. */
  String describe(int event) {
    String text = note(event).text;
    return Text.plain(execution.event(event).name() + (text.isEmpty() ? "" : ": " + text));
  }
}
