package lamport.checker.replay;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import lamport.checker.guard.GuardedProcess;
import lamport.checker.guard.GuardedProtocol;
import lamport.checker.guard.StepLines;
import lamport.semantics.Action.NetworkEffect;
import lamport.semantics.Event;
import lamport.semantics.Explanation;
import lamport.semantics.History;
import lamport.semantics.MessageInTransit;
import lamport.semantics.Phase;
import lamport.semantics.Step;
import lamport.semantics.World;

/**
 * Records a world's events as {@link TracedStep}s. The world's nodes must be {@link
 * GuardedProcess}es.
 */
final class Recorder {
  private static final int MOST_FRAMES = 12;

  final History history;
  private final GuardedProtocol protocol;
  private final World world;
  private final List<TracedStep> starts = new ArrayList<>();
  private final List<TracedStep> steps = new ArrayList<>();
  private final IdentityHashMap<MessageInTransit, Integer> ids = new IdentityHashMap<>();
  private final TransitLog messages =
      new TransitLog(
          Comparator.comparingInt(TracedMessage::from).thenComparingInt(TracedMessage::to));

  private final Set<Integer> delivered = new HashSet<>();

  /** Whether the current step will never be shown, so that its objects need not be described. */
  private boolean isTerse;

  /**
   * Whether the previous step was recorded without text, so that messages in transit may lack
   * theirs.
   */
  private boolean lacksWords;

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
        protocol.type,
        protocol.source());
  }

  /** The message that a step would take in the world as it stands. */
  TracedMessage takenBy(Step next) {
    return inWords(world.channels().get(next.peer, next.process, next.position));
  }

  /**
   * Returns the message with its text. Messages sent in folded steps get their text only on demand.
   */
  private TracedMessage inWords(MessageInTransit message) {
    TracedMessage known = traced(message);
    if (known.text().isEmpty()) {
      messages.setText(known.id(), protocol.describe(message.content));
    }
    return traced(message);
  }

  private TracedMessage traced(MessageInTransit message) {
    return messages.get(Objects.requireNonNull(ids.get(message)));
  }

  /**
   * Starts recording a step. It discards the output and the lines from earlier queries such as
   * {@code mayEnter()}.
   */
  void begin(Step step, boolean withLines) {
    node(step.process).beginStep(step.action, withLines);
  }

  /**
   * Records an event. Unless {@code withState} is set, the process's fields and the messages' texts
   * are omitted.
   */
  void record(Event event, boolean withState) {
    isTerse = !withState;
    List<Long> readings = node(event.process).takeReadings();
    List<String> facts = history.add(event);
    isTerse = false;
    int number = event.isStart ? 0 : history.length();
    Throwable thrown = event.thrown();
    GuardedProcess node = node(event.process);
    StepLines lines = node.lines();
    List<TracedMessage> sent = new ArrayList<>();
    for (Event.Send send : thrown == null ? event.sends() : new Event.Send[0]) {
      MessageInTransit message = send.message;
      StepLines.SendSite site = lines.send(sent.size());
      String text = withState ? protocol.describe(message.content) : "";
      sent.add(
          new TracedMessage(
              messages.nextId(),
              message.from,
              message.to,
              text,
              message.isApplication,
              message.sendStamp,
              number,
              Math.max(0, world.problem().logSize(node.process()) - site.logSize()),
              site.stack()));
      ids.put(message, messages.nextId());
      messages.add(sent.get(sent.size() - 1));
    }
    TracedMessage taken =
        event.taken == null ? null : withState ? inWords(event.taken) : traced(event.taken);
    boolean isDuplicate = taken != null && !delivered.add(taken.id());
    noteDepartures(event, number, sent);
    if (withState && lacksWords) {
      world.channels().forEach(this::inWords);
    }
    lacksWords = !withState;
    (event.isStart ? starts : steps)
        .add(
            new TracedStep(
                number,
                event.process,
                event.isStart ? null : event.step,
                taken,
                isDuplicate,
                event.step.position > 0 && !event.step.action.followsCrash,
                sent,
                thrown == null && withState && !event.step.action.isLocalFault()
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
                new InTransit(messages, number),
                thrown == null ? List.of() : stackOf(thrown),
                facts,
                readings,
                new TracedCode(
                    lines.ran(),
                    event.step.action.grants() && thrown == null ? lines.enabling() : null,
                    thrown == null ? null : protocol.source().lineOf(thrown))));
  }

  private void noteDepartures(Event event, int number, List<TracedMessage> sent) {
    if (event.taken != null && !event.step.is(NetworkEffect.RECEIVE_COPY)) {
      messages.remove(traced(event.taken).id(), number);
    } else if (event.step.is(NetworkEffect.CRASH)) {
      messages.removeAllTo(event.process, number);
    }
    sent.stream()
        .filter(message -> world.phase(message.to()) == Phase.CRASHED)
        .forEach(message -> messages.remove(message.id(), number));
  }

  /**
   * Returns the steps with one message for each receipt. A logical clock's stamp is only offered to
   * the others, who may receive it any number of times, so unreceived offers are not shown.
   */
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
                0,
                offer.sentAt()));
      }
    }
    List<TracedStep> shown = new ArrayList<>();
    Map<Integer, List<TracedMessage>> bySend =
        byReceipt.values().stream().collect(Collectors.groupingBy(TracedMessage::sentIn));
    TransitLog received = new TransitLog(Comparator.comparingInt(TracedMessage::id));
    byReceipt.values().forEach(received::add);
    byReceipt.forEach((number, message) -> received.remove(message.id(), number));
    for (TracedStep step : steps) {
      int number = step.number();
      List<TracedMessage> sent = bySend.getOrDefault(number, List.of());
      shown.add(step.withMessages(byReceipt.get(number), sent, new InTransit(received, number)));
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
