package lamport.replay;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import lamport.io.Text;
import lamport.specs.OvertakingMonitor;
import lamport.specs.Phase;
import lamport.specs.Step;
import lamport.specs.Step.Kind;
import lamport.specs.Violation;
import org.checkerframework.checker.nullness.qual.Nullable;

/** Says in one sentence what broke at the end of a trace. */
final class Explanation {
  /** News of a request reaching a process: the step that brought it, and whom it came from. */
  private record News(
      TracedStep arrival, int process, int sentIn, @Nullable News source, int hops) {}

  private final Trace trace;
  private final List<TracedStep> moments;

  Explanation(Trace trace) {
    this.trace = trace;
    moments = trace.moments();
  }

  Breach of(Violation violation) {
    String actor = "P" + violation.process;
    int now = moments.size();
    return switch (violation.cause) {
      case TWO_HOLDERS -> {
        int first = Math.min(violation.process, violation.other);
        int second = Math.max(violation.process, violation.other);
        yield breach(
            violation,
            "P" + first + " and P" + second + " both hold the resource.",
            List.of(latest(violation.other, Kind.ENTER), now));
      }
      case REQUEST_OVERTAKEN -> overtaking(violation);
      case DEADLOCK -> deadlock(violation);
      case STARVATION ->
          breach(
              violation,
              actor
                  + " waits for ever: "
                  + loop()
                  + " can repeat without end, although every"
                  + " message is delivered and no entry or release is held back.",
              List.of(latest(violation.process, Kind.REQUEST)));
      case ENDLESS_OVERTAKING -> starvation(violation);
      case LOGS_DIVERGE ->
          breach(
              violation,
              actor
                  + " has applied "
                  + applied(violation.process)
                  + ", but P"
                  + violation.other
                  + " has applied "
                  + applied(violation.other)
                  + ".",
              List.of(lastToApply(violation.other), now));
      case CAUSE_OVERTAKEN ->
          breach(
              violation,
              actor
                  + " has applied "
                  + applied(violation.process)
                  + ", without a command that happened before the last.",
              List.of(now));
      case NEVER_APPLIED ->
          breach(
              violation,
              actor
                  + " never applies a command that was issued: "
                  + crashes()
                  + "no message can arrive.",
              moments.stream()
                  .filter(moment -> moment.is(Kind.REQUEST))
                  .map(TracedStep::number)
                  .toList());
      case THREW -> {
        TracedStep moment = now > 0 ? last() : trace.starts().get(violation.process);
        yield breach(violation, actor + " throws " + moment.thrown().get(0), List.of(now));
      }
      case RECEIPT_NOT_AFTER_SEND -> {
        TracedMessage message = Objects.requireNonNull(last().received());
        yield breach(
            violation,
            actor
                + "'s receipt is stamped "
                + last().time()
                + ", which is not above the stamp "
                + message.stamp()
                + " of P"
                + message.from()
                + "'s send.",
            List.of(message.sentIn(), now));
      }
      case CLOCK_STOOD_STILL ->
          breach(
              violation,
              actor
                  + (last().received() == null ? " sends" : " receives")
                  + " a message, but its clock stays at "
                  + last().time()
                  + ".",
              List.of(now));
      case CLOCK_WENT_BACK ->
          breach(violation, actor + "'s clock goes back to " + last().time() + ".", List.of(now));
    };
  }

  private String loop() {
    int first = trace.run().loopStart() + 1;
    return first == moments.size() ? "step " + first : "steps " + first + " to " + moments.size();
  }

  private Breach starvation(Violation violation) {
    int request = latest(violation.process, Kind.REQUEST);
    String times = Text.count(OvertakingMonitor.LIMIT, "time");
    String fairness = "every message is delivered and no entry or release is held back.";
    return breach(
        violation,
        "P"
            + violation.process
            + " starves: "
            + (trace.run().loops()
                ? loop()
                    + " repeat, and others enter ahead of it although "
                    + fairness
                    + " The loop ends in another state than it starts in, so this was confirmed by"
                    + " running it until the request had been overtaken "
                    + times
                    + "."
                : "its request of step "
                    + request
                    + " has been overtaken "
                    + times
                    + ", although "
                    + fairness),
        List.of(request));
  }

  private Breach deadlock(Violation violation) {
    List<Integer> waiters = inPhase(Phase.WAITING);

    return breach(
        violation,
        names(waiters)
            + (waiters.size() == 1 ? " waits" : " wait")
            + " for ever: "
            + crashes()
            + "no message can arrive, and nobody may enter.",
        waiters.stream().map(p -> latest(p, Kind.REQUEST)).toList());
  }

  private String crashes() {
    List<Integer> crashed = inPhase(Phase.CRASHED);
    return crashed.isEmpty() ? "" : names(crashed) + " crashed, ";
  }

  private String applied(int process) {
    return moments.stream()
        .filter(moment -> moment.process() == process)
        .flatMap(moment -> moment.facts().stream())
        .map(fact -> fact.substring(fact.indexOf(' ') + 1))
        .collect(Collectors.joining(" then "));
  }

  private int lastToApply(int process) {
    return latest(process, moment -> !moment.facts().isEmpty());
  }

  private Breach overtaking(Violation violation) {
    int earlier = latest(violation.other, Kind.REQUEST);
    int later = latest(violation.process, Kind.REQUEST);
    Deque<News> chain = new ArrayDeque<>();
    for (News news = spread(earlier, later, violation.process); news != null; news = news.source) {
      chain.addFirst(news);
    }
    List<Integer> offenders = new ArrayList<>(List.of(earlier));
    StringBuilder how = new StringBuilder("P" + violation.other + " requests in step " + earlier);
    for (News news : chain) {
      TracedMessage message = news.arrival.received();
      if (news.source == null) {
        continue;
      }
      String from = "P" + news.source.process;
      how.append(
          message == null
              ? ", " + from + " phones P" + news.process + " in step " + news.sentIn
              : ", "
                  + from
                  + "'s "
                  + message.text()
                  + " of step "
                  + news.sentIn
                  + " reaches P"
                  + news.process
                  + " in step "
                  + news.arrival.number());
      offenders.addAll(List.of(news.sentIn, news.arrival.number()));
    }
    offenders.addAll(List.of(later, moments.size()));
    return breach(
        violation,
        "P"
            + violation.process
            + " enters ahead of P"
            + violation.other
            + ", whose request happened"
            + " before its own: "
            + how
            + ", and P"
            + violation.process
            + " requests in step "
            + later
            + ".",
        offenders);
  }

  /** Follows news of the request in one step up to another step, by the fewest messages. */
  private @Nullable News spread(int request, int until, int listener) {
    TracedStep origin = moments.get(request - 1);
    Map<Integer, News> known = new HashMap<>();
    Map<Integer, News> carried = new HashMap<>();
    known.put(origin.process(), new News(origin, origin.process(), request, null, 0));
    for (TracedStep moment : moments.subList(request - 1, until)) {
      Step step = Objects.requireNonNull(moment.step());
      TracedMessage received = moment.received();
      boolean calls = step.kind == Kind.PHONE_CALL;
      News source =
          calls ? known.get(step.process) : received == null ? null : carried.get(received.id());
      if (source != null) {
        int hearer = calls ? step.peer : step.process;
        int sentIn = received == null ? moment.number() : received.sentIn();
        News news = new News(moment, hearer, sentIn, source, source.hops + 1);
        known.merge(hearer, news, (old, fresh) -> fresh.hops < old.hops ? fresh : old);
      }
      News own = known.get(step.process);
      if (own != null) {
        moment.sent().forEach(message -> carried.put(message.id(), own));
      }
    }
    return known.get(listener);
  }

  private Breach breach(Violation violation, String sentence, List<Integer> offenders) {
    List<Integer> steps = offenders.stream().filter(number -> number > 0).distinct().toList();
    return new Breach(violation.property(), moments.size(), sentence, steps);
  }

  private TracedStep last() {
    return moments.get(moments.size() - 1);
  }

  /** The number of a process's latest step of a kind, or 0. */
  private int latest(int process, Kind kind) {
    return latest(process, moment -> moment.is(kind));
  }

  private int latest(int process, Predicate<TracedStep> test) {
    return moments.stream()
        .filter(moment -> moment.process() == process && test.test(moment))
        .mapToInt(TracedStep::number)
        .max()
        .orElse(0);
  }

  private List<Integer> inPhase(Phase phase) {
    Map<Integer, Phase> phases = new HashMap<>();
    moments.forEach(moment -> phases.put(moment.process(), moment.phase()));
    return IntStream.range(0, trace.processes())
        .filter(p -> phases.get(p) == phase)
        .boxed()
        .toList();
  }

  private static String names(List<Integer> processes) {
    String all = processes.stream().map(p -> "P" + p).collect(Collectors.joining(", "));
    return all.replaceFirst(", (P\\d+)$", " and $1");
  }
}
