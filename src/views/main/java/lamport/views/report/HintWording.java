package lamport.views.report;

import java.util.List;
import java.util.stream.Collectors;
import lamport.checker.check.StageResult;
import lamport.checker.engine.Hint;
import lamport.io.Text;

/** Puts a search's hints into words. */
public final class HintWording {
  public static final String ENDLESS_SCOPE =
      "With unbounded rounds a rising clock makes the states endless, so a search can find a"
          + " violation, but never pass. Bound it with --rounds or --max-clock.";

  private HintWording() {}

  public static List<String> of(StageResult stage) {
    return stage.exploration().hints().stream()
        .filter(hint -> !(hint instanceof Hint.TimeChangesNothing))
        .map(HintWording::of)
        .toList();
  }

  private static String of(Hint hint) {
    if (hint instanceof Hint.GrowingChannel channel) {
      return ("The channels grow: that from P%s to P%s holds up to %s, and each order of them is a"
              + " state. Look for a message that is answered with more than one, or that is sent"
              + " again before any answer has come.")
          .formatted(channel.from(), channel.to(), Text.count(channel.messages(), "message"));
    } else if (hint instanceof Hint.SpreadFields spread) {
      String fields =
          spread.values().entrySet().stream()
              .map(field -> field.getKey() + " (" + field.getValue() + ")")
              .collect(Collectors.joining(", "));
      String all = Text.number(spread.localStates());
      return ("The fields with the most values, in %s of P%s's %s local states: %s. If one of them"
              + " only keeps statistics or a log, take it out: it multiplies the states.")
          .formatted(Text.number(spread.sampled()), spread.process(), all, fields);
    } else if (hint instanceof Hint.FailedRun failed) {
      return "It was run %s of seed %s%s. It is shown %s %s of %s."
          .formatted(
              failed.number(),
              failed.seed(),
              failed.schedule(),
              failed.shrunk().loops() ? "as a loop, in" : "shrunk to",
              Text.count(failed.shrunk().steps().size(), "step"),
              Text.count(failed.shrunk().scope().processes(), "process"));
    }
    return hint instanceof Hint.JpfGaveUp
        ? "Java PathFinder tells more states apart, and gave up at the limit on them."
        : ENDLESS_SCOPE;
  }
}
