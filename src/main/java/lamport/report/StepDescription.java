package lamport.report;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.function.Predicate;
import lamport.io.Text;
import lamport.replay.Trace;
import lamport.replay.TracedMessage;
import lamport.replay.TracedStep;
import lamport.semantics.Action;
import lamport.semantics.Phase;
import lamport.semantics.Step;
import org.checkerframework.checker.nullness.qual.Nullable;

/**
 * What a process did in one step, in words that the table, the stepper and the figure share.
 *
 * @param stamp the clock afterwards, if there is one and it counts this step
 * @param details the step's facts, and then what it sent
 */
public record StepDescription(
    @Nullable Long stamp,
    String action,
    List<String> details,
    List<String> printed,
    boolean threw) {
  private static final int MOST_PRINTED_LINES = 10;

  public static StepDescription of(TracedStep traced, Trace trace) {
    Step step = traced.step();
    boolean threw = !traced.thrown().isEmpty();
    boolean isStamped = trace.clocked() && !threw && traced.isEvent();
    List<String> details = new ArrayList<>(traced.facts());
    List<TracedMessage> sent = traced.is(Action.Kind.SEND) ? List.of() : traced.sent();
    String verb = step == null && traced.number() > 0 ? "has sent " : "sends ";
    for (int from = 0, to = 1; from < sent.size(); from = to++) {
      while (to < sent.size() && sent.get(to).text().equals(sent.get(from).text())) {
        to++;
      }
      details.add(
          verb + sent.get(from).text() + " to " + addressees(sent.subList(from, to), trace));
    }
    List<String> printed = traced.printed().lines().toList();
    return new StepDescription(
        isStamped ? traced.time() : null, action(traced), details, printed, threw);
  }

  /** For the terminal, a line per fact. */
  public List<String> lines() {
    List<String> lines = new ArrayList<>();
    lines.add((stamp == null ? "" : "[" + stamp + "] ") + action);
    details.forEach(detail -> lines.add("  " + detail));
    printed.stream().limit(MOST_PRINTED_LINES).forEach(line -> lines.add("  | " + line));
    if (printed.size() > MOST_PRINTED_LINES) {
      lines.add("  | (" + Text.count(printed.size() - MOST_PRINTED_LINES, "more line") + ")");
    }
    if (threw) {
      lines.add("  THROWS");
    }
    return lines.stream().map(Text::plain).toList();
  }

  /** The one line that stands for a run's folded steps. */
  public static String ofFold(Trace trace) {
    List<Step> folded = trace.run().steps().subList(0, trace.run().folded());
    List<String> parts = new ArrayList<>();
    Wording.addCount(
        parts, count(folded, action -> action.kind == Action.Kind.SEND), "application message");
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
    boolean overtakes =
        traced.inTransit().stream()
            .anyMatch(
                other ->
                    other.from() == step.peer
                        && other.to() == step.process
                        && other.id() < message.id());
    return message.text() + " from P" + step.peer + (overtakes ? ", out of order" : "");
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
