package lamport.checker.replay;

import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import lamport.io.Text;
import lamport.semantics.Bound;
import lamport.semantics.Requesters;
import lamport.semantics.Requirement;
import lamport.semantics.Step;

/** Writes a run as text that {@link RunReader} reads and that a person can edit. */
public final class RunWriter {
  private static final int COMMENT_COLUMN = 30;

  private static final Set<String> PROPERTIES_OF_FORMAT_1 =
      Set.of(
          "clock I II III same-order causal-order progress total-order vectors converse strong-clock no-lost-write"
              .split(" "));
  private static final Set<String> VERBS_OF_FORMAT_3 = Set.of("broadcasts", "times out");

  private static final int MOST_STEPS_OF_FORMAT_3 = 200_000;

  private RunWriter() {}

  /** The trace is that of the saved run, and supplies the comments. */
  public static String write(SavedRun saved, Trace trace) {
    int folded = saved.run().folded();
    List<Requirement> watched = Objects.requireNonNullElse(saved.requirements(), List.of());
    StringBuilder text = new StringBuilder("lamport run " + formatOf(saved, watched) + "\n");
    Requirement breaks = saved.breaks();
    if (breaks != null) {
      trace
          .violationOf(breaks)
          .ifPresent(
              violation ->
                  text.append("# ").append(Text.paragraph(Text.plain(violation.sentence), "# ")));
    }
    if (saved.protocol() != null) {
      text.append("protocol ").append(saved.protocol()).append('\n');
    }
    saved
        .sources()
        .forEach(source -> text.append("source ").append(Text.plain(source)).append('\n'));
    saved.specs().forEach(spec -> text.append("spec ").append(Text.plain(spec)).append('\n'));
    String exercise = saved.exercise();
    if (exercise != null) {
      text.append("exercise ").append(Text.plain(exercise)).append('\n');
    }
    if (!watched.isEmpty()) {
      text.append(
          watched.stream()
              .map(Requirement::toString)
              .collect(Collectors.joining(",", "properties ", "\n")));
    }
    if (breaks != null) {
      text.append("breaks ").append(breaks).append('\n');
    }
    for (Map.Entry<String, String> setting : saved.run().scope().settings().entrySet()) {
      // Omit default values. RunReader infers a missing budget from the steps, and treats other
      // missing bounds as unbounded.
      String assumed =
          setting.getKey().equals(Bound.TIMEOUTS.label) ? "0" : "0|unbounded|fifo|none";
      if (!setting.getValue().matches(assumed)) {
        text.append(setting.getKey()).append(' ').append(setting.getValue()).append('\n');
      }
    }
    text.append('\n');
    if (folded > 0) {
      addWithRepeats(text, saved.run().steps().subList(0, folded));
      text.append("fold\n\n");
    }
    for (TracedStep traced : trace.shown()) {
      text.append(traced.number() == saved.run().loopStart() + 1 ? "loop\n" : "")
          .append(line(traced));
    }
    return text.toString();
  }

  /**
   * Returns the oldest format that can express the run, so that older releases can read it. Format
   * 2 added folds and repeats, format 3 more properties, settings and steps, format 4 missed
   * messages and longer runs, and format 5 local actions, restarts and the time of day.
   */
  private static int formatOf(SavedRun saved, List<Requirement> watched) {
    if (Stream.of(Bound.RESTARTS, Bound.TIME_JUMPS, Bound.SKEW)
            .anyMatch(bound -> saved.run().scope().get(bound) > 0)
        || saved.run().steps().stream().anyMatch(step -> !StepSyntax.isBuiltIn(step))) {
      return 5;
    } else if (saved.run().steps().size() > MOST_STEPS_OF_FORMAT_3
        || saved.run().steps().stream().anyMatch(step -> step.action.followsCrash)) {
      return 4;
    } else if (!saved.specs().isEmpty()
        || saved.exercise() != null
        || !watched.stream().allMatch(one -> PROPERTIES_OF_FORMAT_1.contains(one.name))
        || !saved.run().scope().requesters().equals(Requesters.NONE)
        || saved.run().scope().get(Bound.TIMEOUTS) > 0
        || saved.run().steps().stream()
            .anyMatch(step -> VERBS_OF_FORMAT_3.contains(step.action.verb))) {
      return 3;
    }
    return saved.run().folded() > 0 ? 2 : 1;
  }

  private static void addWithRepeats(StringBuilder text, List<Step> steps) {
    int at = 0;
    while (at < steps.size()) {
      Repetition block = Repetition.startingAt(steps, at);
      if (block == null) {
        text.append(steps.get(at++)).append('\n');
        continue;
      }
      text.append("repeat ").append(block.times()).append('\n');
      block.period(steps).forEach(step -> text.append("  ").append(step).append('\n'));
      text.append("end\n");
      at += block.times() * block.length();
    }
  }

  private static String line(TracedStep traced) {
    String step = String.valueOf(traced.step());
    TracedMessage taken = traced.taken();
    String gap = " ".repeat(Math.max(1, COMMENT_COLUMN - step.length()));
    String comment =
        Stream.of(taken == null ? "" : Text.plain(taken.text()), traced.readingsInWords())
            .filter(part -> !part.isEmpty())
            .collect(Collectors.joining("; "));
    return step + (comment.isEmpty() ? "" : gap + "# " + comment) + "\n";
  }
}
