package lamport.views.report;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.function.Predicate;
import lamport.checker.guard.SourceLine;
import lamport.checker.replay.Trace;
import lamport.checker.replay.TracedMessage;
import lamport.checker.replay.TracedStep;
import lamport.io.Text;
import lamport.semantics.Action;
import lamport.semantics.Action.NetworkEffect;
import lamport.semantics.Phase;
import lamport.semantics.Step;
import org.checkerframework.checker.nullness.qual.Nullable;

/**
 * What a process did in one step, in words that the table, the stepper and the figure share.
 *
 * @param stamp the clock after the step; null if there is no clock or the step is not an event
 * @param details what the step did and sent, in the order in which it happened
 */
public record StepDescription(
    @Nullable Long stamp,
    StepLine action,
    List<StepLine> details,
    List<String> printed,
    boolean threw) {
  private static final int MOST_PRINTED_LINES = 10;

  /** A line of text, and the source location that it refers to, which may be empty. */
  public record StepLine(String text, String place) {
    StepLine(String text) {
      this(text, "");
    }

    @Override
    public String toString() {
      return place.isEmpty() ? text : text + " (" + place + ")";
    }
  }

  public static StepDescription of(TracedStep traced, Trace trace) {
    boolean threw = !traced.thrown().isEmpty();
    boolean isStamped = trace.clocked() && !threw && traced.isEvent();
    List<StepLine> details = new ArrayList<>();
    TracedMessage taken = traced.taken();
    if (taken != null && traced.inTransit().contains(taken)) {
      details.add(new StepLine("a copy stays in the channel"));
    }
    if (!traced.readings().isEmpty()) {
      details.add(new StepLine(traced.readingsInWords()));
    }
    details.addAll(factsAndSends(traced, trace));
    for (TracedMessage dropped : trace.droppedIn(traced)) {
      details.add(
          new StepLine(
              traced.is(NetworkEffect.CRASH)
                  ? "drops " + dropped.text() + " from P" + dropped.from()
                  : "P"
                      + dropped.to()
                      + " has crashed, so "
                      + dropped.text()
                      + " to P"
                      + dropped.to()
                      + " is dropped"));
    }
    SourceLine entry = traced.code().entry();
    return new StepDescription(
        isStamped ? traced.time() : null,
        new StepLine(action(traced), entry == null ? "" : entry.toString()),
        details,
        traced.printed().lines().toList(),
        threw);
  }

  /** Returns the description as lines for the terminal. */
  public List<StepLine> lines() {
    List<StepLine> lines = new ArrayList<>();
    lines.add(new StepLine((stamp == null ? "" : "[" + stamp + "] ") + action.text, action.place));
    details.forEach(detail -> lines.add(new StepLine("  " + detail.text, detail.place)));
    printed.stream()
        .limit(MOST_PRINTED_LINES)
        .forEach(line -> lines.add(new StepLine("  | " + line)));
    if (printed.size() > MOST_PRINTED_LINES) {
      lines.add(
          new StepLine(
              "  | (" + Text.count(printed.size() - MOST_PRINTED_LINES, "more line") + ")"));
    }
    if (threw) {
      lines.add(new StepLine("  THROWS"));
    }
    return lines.stream()
        .map(line -> new StepLine(Text.plain(line.text), Text.plain(line.place)))
        .toList();
  }

  /**
   * Lists a step's facts and sends in order. Consecutive equal messages from the same source line
   * are merged into one entry.
   */
  private static List<StepLine> factsAndSends(TracedStep traced, Trace trace) {
    List<StepLine> lines = new ArrayList<>();
    Deque<String> facts = new ArrayDeque<>(traced.facts());
    List<TracedMessage> sent = traced.is(NetworkEffect.SEND) ? List.of() : traced.sent();
    String verb = traced.step() == null && traced.number() > 0 ? "has sent " : "sends ";
    for (int from = 0, to = 1; from < sent.size(); from = to++) {
      TracedMessage first = sent.get(from);
      while (to < sent.size()
          && sent.get(to).text().equals(first.text())
          && sent.get(to).laterFacts() == first.laterFacts()
          && sent.get(to).sentAt().equals(first.sentAt())) {
        to++;
      }
      while (facts.size() > first.laterFacts()) {
        lines.add(new StepLine(facts.remove()));
      }
      String words = verb + first.text() + " to " + addressees(sent.subList(from, to), trace);
      lines.add(new StepLine(words, SourceLines.place(first.sentAt())));
    }
    facts.forEach(fact -> lines.add(new StepLine(fact)));
    return lines;
  }

  /** The one line that stands for a run's folded steps. */
  public static String ofFold(Trace trace) {
    List<Step> folded = trace.run().steps().subList(0, trace.run().folded());
    List<String> parts = new ArrayList<>();
    Wording.addCount(
        parts, count(folded, action -> action.kind == NetworkEffect.SEND), "application message");
    Wording.addCount(parts, count(folded, action -> action.startsRound), "request");
    Wording.addCount(parts, count(folded, Action::grants), "grant");
    if (trace.clocked()) {
      long latest = trace.origins().stream().mapToLong(TracedStep::time).max().orElse(0);
      parts.add("clocks up to " + Text.number(latest));
    }
    return "steps 1 to " + folded.size() + (parts.isEmpty() ? "" : ": " + String.join(", ", parts));
  }

  private static int count(List<Step> steps, Predicate<Action> test) {
    return (int) steps.stream().filter(step -> test.test(step.action)).count();
  }

  private static String action(TracedStep traced) {
    Step step = traced.step();
    if (step == null && traced.number() > 0) {
      return "is " + traced.phase().name().toLowerCase(Locale.ROOT);
    } else if (step == null) {
      return traced.phase() == Phase.HOLDING ? "starts, HOLDING" : "starts";
    }
    String firstSent = traced.sent().isEmpty() ? "app" : traced.sent().get(0).text();
    String caption = traced.thrown().isEmpty() ? step.action.caption : step.action.captionIfThrown;
    return switch (step.action.kind) {
      case LOCAL, TIMEOUT, CRASH -> caption;
      case RECEIVE, RECEIVE_COPY, LOSE -> caption + " " + taken(traced, step);
      case SEND -> caption + " " + firstSent + " to P" + step.peer;
      case CALL -> caption + " P" + step.peer;
    };
  }

  private static String taken(TracedStep traced, Step step) {
    TracedMessage message = Objects.requireNonNull(traced.taken());
    return (traced.isDuplicate() ? "a duplicate of " : "")
        + message.text()
        + " from P"
        + step.peer
        + (traced.overtakes() ? ", out of order" : "");
  }

  private static String addressees(List<TracedMessage> messages, Trace trace) {
    List<String> names = messages.stream().map(message -> "P" + message.to()).toList();
    boolean toAllOthers =
        names.size() == trace.processes() - 1
            && names.stream().distinct().count() == names.size()
            && !names.contains("P" + messages.get(0).from());
    return toAllOthers && names.size() > 1 ? "all" : String.join(", ", names);
  }
}
