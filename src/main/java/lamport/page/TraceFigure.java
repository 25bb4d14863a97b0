package lamport.page;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import lamport.execution.Execution;
import lamport.execution.HappenedBefore;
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

  /** The moment of each event. A phone call has two events, and a loss has none. */
  private final List<TracedStep> moments = new ArrayList<>();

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
    eventsOf(violation.offenders(), figure).forEach(event -> figure.note(event).mark());
    List<Integer> pair = eventsOf(violation.compared(), figure);
    if (pair.size() == 2) {
      int a = pair.get(0);
      int b = pair.get(1);
      figure.compare(a, b, new HappenedBefore(figure.execution).chain(a, b));
    }
    return violation.isAboutStamps() ? figure.withTicks() : figure;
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
    for (int event = 0; event < moments.size(); event++) {
      for (TracedMessage transit : moments.get(event).sent()) {
        addMessages(event, transit);
      }
    }
    Figure figure = new Figure(builder.build(), title, cause);
    figure.remark(Wording.of(trace.run().scope()));
    if (folded > 0) {
      figure.fold(folded).remark("Not drawn, " + StepDescription.ofFold(trace));
    }
    trace.origins().forEach(start -> figure.startsWith(start.process(), start.fields()));
    lostMessages.forEach(figure::lose);
    originals.forEach(figure::duplicate);
    for (int event = 0; event < moments.size(); event++) {
      describe(figure, event);
    }
    return trace.run().loops() ? figure.loopFrom(trace.run().loopStart() + 1 - folded) : figure;
  }

  private void addEvents(TracedStep moment) {
    Step step = moment.step();
    TracedMessage taken = moment.taken();

    if (taken != null && moment.is(Action.Kind.LOSE)) {
      lostInStep.put(taken.id(), moment.number() - folded);
      return;
    }
    String name = step == null ? (folded > 0 ? "so far" : "start") : "step " + moment.number();
    int event = builder.event(moment.process(), name);
    moments.add(moment);
    if (taken != null) {
      receipts.computeIfAbsent(taken.id(), absent -> new ArrayList<>()).add(event);
    } else if (step != null && step.is(Action.Kind.CALL)) {
      builder.call(event, builder.event(step.peer, name), "phone call");
      moments.add(moment);
    }
  }

  /** One message for each delivery, and one more if it was lost or is still on its way. */
  private void addMessages(int send, TracedMessage transit) {
    boolean stampDiffers = trace.clocked() && transit.stamp() != moments.get(send).time();
    String label = transit.text() + (stampDiffers ? " sent at " + transit.stamp() : "");
    List<Integer> copies = new ArrayList<>();
    boolean remains = true;
    for (int receipt : receipts.getOrDefault(transit.id(), List.of())) {
      copies.add(builder.message(send, receipt, label));
      remains = moments.get(receipt).inTransit().contains(transit);
    }
    if (remains) {
      int message = builder.undelivered(send, transit.to(), label);
      copies.add(message);
      Integer step = lostInStep.get(transit.id());
      if (step != null) {
        lostMessages.put(message, step);
      }
    }
    for (int i = 1; i < copies.size(); i++) {
      originals.put(copies.get(i), copies.get(i - 1));
    }
  }

  private void describe(Figure figure, int event) {
    TracedStep moment = moments.get(event);
    StepDescription step = StepDescription.of(moment, trace);
    Note note = figure.note(event).step(moment.number() - folded).shape(shapeOf(moment));
    int process = figure.execution.event(event).process();
    if (process != moment.process()) {
      note.label("").text("P" + process + " answers");
      return;
    }
    List<String> words = new ArrayList<>(List.of(step.action()));
    words.addAll(step.details());
    words.replaceAll(part -> Text.plain(part).strip());
    boolean arrowSaysIt =
        moment.taken() != null || moment.is(Action.Kind.SEND) || moment.is(Action.Kind.CALL);
    note.label(arrowSaysIt ? "" : words.get(0))
        .text("P" + process + " " + String.join(", ", words));
    note.phase(moment.phase()).fields(moment.fields()).printed(moment.printed());
    if (step.threw()) {
      note.label("THROWS").text(note.text + ", THROWS " + moment.thrown().get(0)).mark();
      figure.remark(moment.thrown().stream().skip(1).collect(Collectors.joining(", ")));
    }
    Optional.ofNullable(step.stamp()).ifPresent(note::claims);
  }

  private static Shape shapeOf(TracedStep moment) {
    if (!moment.thrown().isEmpty()) {
      return Shape.EXCEPTION;
    }
    return moment.is(Action.Kind.CRASH)
        ? Shape.CRASH
        : moment.isEvent() ? Shape.EVENT : Shape.UNTICKED;
  }
}
