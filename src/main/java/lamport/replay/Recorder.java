package lamport.replay;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import lamport.guard.GuardedProcess;
import lamport.guard.GuardedProtocol;
import lamport.guard.StepLines;
import lamport.semantics.Event;
import lamport.semantics.Explanation;
import lamport.semantics.History;
import lamport.semantics.MessageInTransit;
import lamport.semantics.Step;
import lamport.semantics.World;

/** Writes down a world's events as reports show them. The world's nodes must be guarded ones. */
final class Recorder {
  private static final int MOST_FRAMES = 12;

  final History history;
  private final GuardedProtocol protocol;
  private final World world;
  private final List<TracedStep> starts = new ArrayList<>();
  private final List<TracedStep> steps = new ArrayList<>();
  private final IdentityHashMap<MessageInTransit, TracedMessage> messages = new IdentityHashMap<>();

  private final Set<Integer> delivered = new HashSet<>();

  /** Whether the step that is being added will never be shown, and so needs no words. */
  private boolean isTerse;

  Recorder(GuardedProtocol protocol, World world) {
    this.protocol = protocol;
    this.world = world;
    history = new History(world, thing -> isTerse ? "" : protocol.describe(thing));
  }

  Trace trace(Run run, List<Explanation> violations) {
    List<TracedStep> shown = world.problem().offersMessages() ? withReceivedOnly() : steps;
    return new Trace(
        run,
        protocol.isClocked(),
        List.copyOf(starts),
        List.copyOf(shown),
        violations,
        protocol.source());
  }

  /** The message that a step would take after the last one that was recorded. */
  TracedMessage takenBy(Step next) {
    List<TracedStep> all = steps.isEmpty() ? starts : steps;
    return all.get(all.size() - 1).inTransit().stream()
        .filter(message -> message.from() == next.peer && message.to() == next.process)
        .toList()
        .get(next.position);
  }

  /** A message from within a fold gets its words only if it is shown. */
  private TracedMessage inWords(MessageInTransit message) {
    TracedMessage known = traced(message);
    if (known.text().isEmpty()) {
      known = known.withText(protocol.describe(message.content));
      messages.put(message, known);
    }
    return known;
  }

  private TracedMessage traced(MessageInTransit message) {
    return Objects.requireNonNull(messages.get(message));
  }

  /** Forgets what the step's process has printed and run while it was only asked a question. */
  void begin(Step step, boolean withLines) {
    node(step.process).beginStep(step.action, withLines);
  }

  /** Without its state, a step has no fields, and nothing in transit. */
  void record(Event event, boolean withState) {
    isTerse = !withState;
    List<String> facts = history.add(event);
    isTerse = false;
    int number = event.isStart ? 0 : history.length();
    Throwable thrown = event.thrown();
    GuardedProcess node = node(event.process);
    StepLines lines = node.lines();
    List<TracedMessage> sent = new ArrayList<>();
    for (Event.Send send : thrown == null ? event.sends() : new Event.Send[0]) {
      MessageInTransit message = send.message;
      String text = withState ? protocol.describe(message.content) : "";
      sent.add(
          new TracedMessage(
              messages.size(),
              message.from,
              message.to,
              text,
              message.isApplication,
              message.sendStamp,
              number,
              lines.stackOfSend(sent.size())));
      messages.put(message, sent.get(sent.size() - 1));
    }
    TracedMessage taken =
        event.taken == null ? null : withState ? inWords(event.taken) : traced(event.taken);
    boolean isDuplicate = taken != null && !delivered.add(taken.id());
    // A later start has sent what is not recorded yet.
    Stream<MessageInTransit> inTransit =
        withState
            ? world.channels().inTransit().stream().filter(messages::containsKey)
            : Stream.empty();
    (event.isStart ? starts : steps)
        .add(
            new TracedStep(
                number,
                event.process,
                event.isStart ? null : event.step,
                taken,
                isDuplicate,
                sent,
                thrown == null && withState
                    ? world.problem().ownStamp(node.process(), protocol::describe)
                    : null,
                thrown == null ? event.timeAfter() : event.timeBefore(),
                event.isStart
                    || event.step.action.isEvent()
                    || event.timeAfter() != event.timeBefore()
                    || !sent.isEmpty(),
                node.phase(),
                node.exists() ? node.takePrinted() : "",
                withState && node.exists() ? node.describeFields() : Map.of(),
                inTransit.map(this::inWords).toList(),
                thrown == null ? List.of() : stackOf(thrown),
                facts,
                new TracedCode(
                    lines.ran(),
                    event.step.action.grants() && thrown == null ? lines.enabling() : null,
                    thrown == null ? null : protocol.source().lineOf(thrown))));
  }

  /** Turns offers into one message for each receipt. */
  private List<TracedStep> withReceivedOnly() {
    Map<Integer, TracedMessage> byReceipt = new LinkedHashMap<>();
    for (TracedStep step : steps) {
      TracedMessage offer = step.taken();
      if (offer != null) {
        long stamp = steps.get(offer.sentIn() - 1).time();
        byReceipt.put(
            step.number(),
            new TracedMessage(
                byReceipt.size(),
                offer.from(),
                offer.to(),
                offer.text(),
                false,
                stamp,
                offer.sentIn(),
                offer.sentAt()));
      }
    }
    List<TracedStep> shown = new ArrayList<>();
    Map<Integer, List<TracedMessage>> bySend =
        byReceipt.values().stream().collect(Collectors.groupingBy(TracedMessage::sentIn));
    Set<TracedMessage> onTheWay = new TreeSet<>(Comparator.comparingInt(TracedMessage::id));
    for (TracedStep step : steps) {
      List<TracedMessage> sent = bySend.getOrDefault(step.number(), List.of());
      TracedMessage taken = byReceipt.get(step.number());
      onTheWay.addAll(sent);
      if (taken != null) {
        onTheWay.remove(taken);
      }
      shown.add(step.withMessages(taken, sent, List.copyOf(onTheWay)));
    }
    return shown;
  }

  private List<String> stackOf(Throwable thrown) {
    List<String> lines = new ArrayList<>(List.of(protocol.describe(thrown)));
    for (StackTraceElement frame : GuardedProtocol.framesOf(thrown)) {
      if (lines.size() <= MOST_FRAMES) {
        String place = frame.getFileName() + ":" + frame.getLineNumber();
        lines.add("at " + frame.getClassName() + "." + frame.getMethodName() + "(" + place + ")");
      }
    }
    return lines;
  }

  private GuardedProcess node(int id) {
    return (GuardedProcess) world.node(id);
  }
}
