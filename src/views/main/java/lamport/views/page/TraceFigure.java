package lamport.views.page;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import lamport.checker.replay.Counterexample;
import lamport.checker.replay.Trace;
import lamport.checker.replay.TracedMessage;
import lamport.checker.replay.TracedStep;
import lamport.io.Text;
import lamport.semantics.Action.NetworkEffect;
import lamport.semantics.Liveness;
import lamport.semantics.Requirement;
import lamport.semantics.Step;
import lamport.specs.ClockCondition;
import lamport.views.execution.Execution;
import lamport.views.page.Note.EventGlyph;
import lamport.views.page.Transit.Fate;
import lamport.views.report.StepDescription;
import lamport.views.report.Wording;

/** Turns a played run into events and messages. */
final class TraceFigure {
  private final Trace trace;
  private final int folded;
  private final Execution.ExecutionBuilder builder;

  /** The step of each event. A phone call has two events, and a loss has none. */
  private final List<TracedStep> steps = new ArrayList<>();

  /** The events that receive each message of the trace, by its id there. */
  private final Map<Integer, List<Integer>> receipts = new HashMap<>();

  /** The messages of the trace that were lost or dropped, by the same ids. */
  private final Map<Integer, Removal> removals = new HashMap<>();

  private record Removal(int step, Fate fate) {}

  private TraceFigure(Trace trace) {
    this.trace = trace;
    folded = trace.run().folded();
    builder =
        Execution.among(IntStream.range(0, trace.processes()).mapToObj(p -> "P" + p).toList());
  }

  static Figure of(Counterexample found) {
    Requirement broken = found.requirement();
    Figure figure = of(found.trace(), broken.title, Wording.headline(found.explanation()));
    figure.found = found;
    if (broken instanceof Liveness wait) {
      figure.markMeaning = wait.unmet();
    } else if (found.isWitness()) {
      figure.markMeaning = "the goal is reached";
    }
    for (int event : eventsOf(found.offenders(), figure)) {
      Note note = figure.note(event);
      note.marked = true;
      if (broken instanceof Liveness
          && note.shape != EventGlyph.CRASH
          && (note.traced == null || !note.traced.isRestart())) {
        note.label = figure.markMeaning;
        note.text += ": " + figure.markMeaning;
      }
    }
    List<Integer> pair = eventsOf(found.explanation().compared, figure);
    if (pair.size() == 2) {
      figure.compare(pair.get(0), pair.get(1));
    }
    figure.showsTicks = broken.equals(ClockCondition.INSTANCE);
    return figure;
  }

  /** Returns the events that stand for the given steps. Steps that are not drawn have none. */
  private static List<Integer> eventsOf(List<Integer> steps, Figure figure) {
    return IntStream.range(0, figure.execution.size())
        .filter(event -> figure.note(event).step > 0)
        .filter(event -> steps.contains(figure.folded + figure.note(event).step))
        .boxed()
        .toList();
  }

  static Figure of(Trace trace, String title, String cause) {
    return new TraceFigure(trace).draw(title, cause);
  }

  private Figure draw(String title, String cause) {
    trace.rows().forEach(this::addEvents);
    Map<Integer, Transit> transits = new HashMap<>();
    for (int event = 0; event < steps.size(); event++) {
      for (TracedMessage sent : steps.get(event).sent()) {
        addMessages(event, sent, transits);
      }
    }
    Figure figure = new Figure(builder.build(), title, cause);
    figure.transits.putAll(transits);
    figure.remarks.add(Wording.of(trace.run().scope()));
    if (folded > 0) {
      figure.folded = folded;
      figure.remarks.add("Not drawn, " + StepDescription.ofFold(trace));
    }
    trace.origins().forEach(start -> figure.initialFields.put(start.process(), start.fields()));
    figure.trace = trace;
    for (int event = 0; event < steps.size(); event++) {
      describe(figure, event);
    }
    showOwnStamps(figure);
    figure.loopStep = trace.run().loops() ? trace.run().loopStart() + 1 - folded : Figure.NO_LOOP;
    return figure;
  }

  private void addEvents(TracedStep traced) {
    Step step = traced.step();
    TracedMessage taken = traced.taken();

    if (taken != null && traced.is(NetworkEffect.LOSE)) {
      removals.put(taken.id(), new Removal(rowOf(traced), Fate.LOST));
      return;
    }
    Removal drop = new Removal(rowOf(traced), Fate.DROPPED);
    trace.droppedIn(traced).forEach(message -> removals.put(message.id(), drop));
    String name = step == null ? (folded > 0 ? "so far" : "start") : "step " + traced.number();
    int event = builder.event(traced.process(), name);
    steps.add(traced);
    if (taken != null) {
      receipts.computeIfAbsent(taken.id(), absent -> new ArrayList<>()).add(event);
    } else if (step != null && step.is(NetworkEffect.CALL)) {
      builder.call(event, builder.event(step.peer, name), "phone call");
      steps.add(traced);
    }
  }

  /**
   * Adds one arrow for each delivery of a message, and one more if it is still in its channel after
   * those.
   */
  private void addMessages(int send, TracedMessage sent, Map<Integer, Transit> transits) {
    boolean stampDiffers = trace.clocked() && sent.stamp() != steps.get(send).time();
    String label = sent.text() + (stampDiffers ? " sent at " + sent.stamp() : "");
    int enters = rowOf(steps.get(send));
    Fate arrival = Fate.DELIVERED;
    boolean remains = true;
    for (int receipt : receipts.getOrDefault(sent.id(), List.of())) {
      int leaves = rowOf(steps.get(receipt));
      transits.put(builder.message(send, receipt, label), new Transit(enters, leaves, arrival));
      // If the network duplicates the message, the copy's time in the channel starts here.
      remains = steps.get(receipt).inTransit().contains(sent);
      enters = leaves;
      arrival = Fate.DUPLICATE;
    }
    if (remains) {
      Removal end = removals.getOrDefault(sent.id(), new Removal(Transit.NEVER, Fate.UNDELIVERED));
      transits.put(
          builder.undelivered(send, sent.to(), label), new Transit(enters, end.step, end.fate));
    }
  }

  /** A step's number within the figure, which does not count the steps that are not drawn. */
  private int rowOf(TracedStep traced) {
    return traced.number() - folded;
  }

  private void describe(Figure figure, int event) {
    TracedStep traced = steps.get(event);
    StepDescription step = StepDescription.of(traced, trace);
    Note note = figure.note(event);
    note.step = rowOf(traced);
    note.shape = shapeOf(traced);
    int process = figure.execution.event(event).process();
    if (process != traced.process()) {
      note.label = "";
      note.text = "P" + process + " answers";
      return;
    }
    List<String> words =
        Stream.concat(Stream.of(step.action()), step.details().stream())
            .map(line -> Text.plain(line.toString()).strip())
            .toList();
    boolean arrowSaysIt =
        traced.taken() != null || traced.is(NetworkEffect.SEND) || traced.is(NetworkEffect.CALL);
    List<String> deeds = new ArrayList<>(arrowSaysIt ? List.of() : List.of(step.action().text()));
    deeds.addAll(traced.facts());
    note.label = step.threw() ? "THROWS" : Text.plain(String.join(", ", deeds));
    note.text = "P" + process + " " + String.join(", ", words);
    note.traced = traced;
    note.stamp = step.stamp();

    if (step.threw()) {
      note.text += ", THROWS " + traced.thrown().get(0);
      note.marked = true;
      figure.remarks.add(traced.thrown().stream().skip(1).collect(Collectors.joining(", ")));
    }
  }

  /**
   * A user's clock is drawn with its own stamps: numbers inside the events, and others beside them.
   */
  private void showOwnStamps(Figure figure) {
    List<String> stamps =
        steps.stream().flatMap(step -> Stream.<String>ofNullable(step.ownStamp())).toList();
    boolean areNumbers = stamps.stream().allMatch(stamp -> stamp.matches("-?\\d{1,18}"));
    figure.hasStampsInLabels = !areNumbers;
    for (int event = 0; event < steps.size(); event++) {
      String stamp = steps.get(event).ownStamp();
      if (stamp != null && areNumbers) {
        figure.note(event).stamp = Long.valueOf(stamp);
      } else if (stamp != null) {
        figure.note(event).label = Text.plain(stamp);
      }
    }
  }

  private static EventGlyph shapeOf(TracedStep traced) {
    if (!traced.thrown().isEmpty()) {
      return EventGlyph.EXCEPTION;
    }
    return traced.is(NetworkEffect.CRASH)
        ? EventGlyph.CRASH
        : traced.isEvent() ? EventGlyph.EVENT : EventGlyph.UNTICKED;
  }
}
