package lamport.page;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import lamport.execution.Execution;
import lamport.io.Text;
import lamport.page.Note.Shape;
import lamport.replay.Trace;
import lamport.replay.TracedMessage;
import lamport.replay.TracedStep;
import lamport.report.Report;
import lamport.report.StepDescription;
import lamport.report.Wording;
import lamport.semantics.Action;
import lamport.semantics.Step;

/** Turns a played run into events and messages. */
final class TraceFigure {
  private final Trace trace;
  private final int folded;
  private final Execution.Builder builder;

  /** The step of each event. A phone call has two events, and a loss has none. */
  private final List<TracedStep> steps = new ArrayList<>();

  private final Map<Integer, List<Integer>> receipts = new HashMap<>();
  private final Map<Integer, Integer> lostInStep = new HashMap<>();
  private final Map<Integer, Integer> lostMessages = new HashMap<>();
  private final Map<Integer, Integer> originals = new HashMap<>();

  private TraceFigure(Trace trace) {
    this.trace = trace;
    folded = trace.run().folded();
    builder =
        Execution.among(IntStream.range(0, trace.processes()).mapToObj(p -> "P" + p).toList());
  }

  static Figure of(Report.FailingRun violation) {
    Figure figure = of(violation.trace(), violation.title(), violation.headline());
    eventsOf(violation.offenders(), figure).forEach(event -> figure.note(event).marked = true);
    List<Integer> pair = eventsOf(violation.compared(), figure);
    if (pair.size() == 2) {
      figure.compare(pair.get(0), pair.get(1));
    }
    figure.showsTicks = violation.isAboutStamps();
    return figure;
  }

  /** Those that are drawn. */
  private static List<Integer> eventsOf(List<Integer> steps, Figure figure) {
    return IntStream.range(0, figure.execution.size())
        .filter(
            event ->
                figure.note(event).step > 0
                    && steps.contains(figure.folded + figure.note(event).step))
        .boxed()
        .toList();
  }

  static Figure of(Trace trace, String title, String cause) {
    return new TraceFigure(trace).draw(title, cause);
  }

  private Figure draw(String title, String cause) {
    Stream.concat(trace.origins().stream().filter(TracedStep::isEventful), trace.shown().stream())
        .forEach(this::addEvents);
    for (int event = 0; event < steps.size(); event++) {
      for (TracedMessage sent : steps.get(event).sent()) {
        addMessages(event, sent);
      }
    }
    Figure figure = new Figure(builder.build(), title, cause);
    figure.remarks.add(Wording.of(trace.run().scope()));
    if (folded > 0) {
      figure.folded = folded;
      figure.remarks.add("Not drawn, " + StepDescription.ofFold(trace));
    }
    trace.origins().forEach(start -> figure.initialFields.put(start.process(), start.fields()));
    figure.lostInStep.putAll(lostMessages);
    figure.originals.putAll(originals);
    for (int event = 0; event < steps.size(); event++) {
      describe(figure, event);
    }
    figure.loopStep = trace.run().loops() ? trace.run().loopStart() + 1 - folded : Figure.NO_LOOP;
    return figure;
  }

  private void addEvents(TracedStep traced) {
    Step step = traced.step();
    TracedMessage taken = traced.taken();

    if (taken != null && traced.is(Action.Kind.LOSE)) {
      lostInStep.put(taken.id(), traced.number() - folded);
      return;
    }
    String name = step == null ? (folded > 0 ? "so far" : "start") : "step " + traced.number();
    int event = builder.event(traced.process(), name);
    steps.add(traced);
    if (taken != null) {
      receipts.computeIfAbsent(taken.id(), absent -> new ArrayList<>()).add(event);
    } else if (step != null && step.is(Action.Kind.CALL)) {
      builder.call(event, builder.event(step.peer, name), "phone call");
      steps.add(traced);
    }
  }

  /** One message for each delivery, and one more if it was lost or is still on its way. */
  private void addMessages(int send, TracedMessage sent) {
    boolean stampDiffers = trace.clocked() && sent.stamp() != steps.get(send).time();
    String label = sent.text() + (stampDiffers ? " sent at " + sent.stamp() : "");
    List<Integer> copies = new ArrayList<>();
    boolean remains = true;
    for (int receipt : receipts.getOrDefault(sent.id(), List.of())) {
      copies.add(builder.message(send, receipt, label));
      remains = steps.get(receipt).inTransit().contains(sent);
    }
    if (remains) {
      int message = builder.undelivered(send, sent.to(), label);
      copies.add(message);
      Integer step = lostInStep.get(sent.id());
      if (step != null) {
        lostMessages.put(message, step);
      }
    }
    for (int i = 1; i < copies.size(); i++) {
      originals.put(copies.get(i), copies.get(i - 1));
    }
  }

  private void describe(Figure figure, int event) {
    TracedStep traced = steps.get(event);
    StepDescription step = StepDescription.of(traced, trace);
    Note note = figure.note(event);
    note.step = traced.number() - folded;
    note.shape = shapeOf(traced);
    int process = figure.execution.event(event).process();
    if (process != traced.process()) {
      note.label = "";
      note.text = "P" + process + " answers";
      return;
    }
    List<String> words = new ArrayList<>(List.of(step.action()));
    words.addAll(step.details());
    words.replaceAll(part -> Text.plain(part).strip());
    boolean arrowSaysIt =
        traced.taken() != null || traced.is(Action.Kind.SEND) || traced.is(Action.Kind.CALL);
    note.label = step.threw() ? "THROWS" : arrowSaysIt ? "" : words.get(0);
    note.text = "P" + process + " " + String.join(", ", words);
    note.phase = traced.phase();
    note.fields = traced.fields();
    note.printed = traced.printed();
    note.stamp = step.stamp();
    if (step.threw()) {
      note.text += ", THROWS " + traced.thrown().get(0);
      note.marked = true;
      figure.remarks.add(traced.thrown().stream().skip(1).collect(Collectors.joining(", ")));
    }
  }

  private static Shape shapeOf(TracedStep traced) {
    if (!traced.thrown().isEmpty()) {
      return Shape.EXCEPTION;
    }
    return traced.is(Action.Kind.CRASH)
        ? Shape.CRASH
        : traced.isEvent() ? Shape.EVENT : Shape.UNTICKED;
  }
}
