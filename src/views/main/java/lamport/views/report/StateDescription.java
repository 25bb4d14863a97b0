package lamport.views.report;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import lamport.checker.replay.Trace;
import lamport.checker.replay.TracedMessage;
import lamport.checker.replay.TracedStep;
import lamport.io.Text;

/** The state at the end of a run, in words. */
public final class StateDescription {
  private StateDescription() {}

  /** Each process with its fields, and then the messages in transit. */
  public static List<String> of(Trace trace) {
    List<String> lines = new ArrayList<>();
    List<TracedStep> all = Stream.concat(trace.starts().stream(), trace.steps().stream()).toList();
    List<TracedStep> latest = new ArrayList<>(trace.starts());
    trace.steps().forEach(step -> latest.set(step.process(), step));
    for (TracedStep one : latest) {
      lines.add("P" + one.process() + " is " + one.phase().name().toLowerCase(Locale.ROOT));
      one.fields().forEach((name, text) -> lines.add("  " + name + " = " + Text.plain(text)));
    }
    for (TracedMessage sent : all.get(all.size() - 1).inTransit().toList()) {
      lines.add(
          "In transit from P%s to P%s: %s"
              .formatted(sent.from(), sent.to(), Text.plain(sent.text())));
    }
    return lines;
  }
}
