package lamport.views.report;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import lamport.checker.check.Plan;
import lamport.checker.check.ScopeResult;
import lamport.checker.check.Verdict;
import lamport.checker.replay.Counterexample;
import lamport.checker.replay.Trace;
import lamport.io.Text;

/** A {@link Report} for the terminal. It has no timings, so two runs print the same. */
public final class TextReport {
  private static final String INDENT = " ".repeat(10);

  private TextReport() {}

  public static String of(Report.Check check) {
    StringBuilder text = new StringBuilder();
    check.scopes().forEach(stage -> text.append(of(stage, check.planned(), text.isEmpty())));
    return text + ending(check);
  }

  /** The lines are those of the run file that the steps are on. */
  public static String of(Report.Replay replay, List<Integer> stepLines) {
    Trace trace = replay.trace();
    Report.Misfit misfit = replay.misfit();
    return violations(replay.violations())
        + (trace == null || trace.steps().isEmpty() ? "" : RunTable.of(trace, List.of()) + "\n")
        + (misfit == null ? "" : misfit(misfit, stepLines) + "\n")
        + Text.paragraph(Text.plain(replay.protocol()) + ": " + replay.headline(), "")
        + paragraphs(replay.notes());
  }

  /** A stage that has just finished. */
  public static String of(ScopeResult result, Plan plan) {
    return of(
        Reports.of(result),
        plan.stages().size(),
        result.scope().equals(plan.stages().get(0).scope()));
  }

  public static String of(Counterexample found) {
    return of(Reports.of(found));
  }

  /** One of many stages gets a line if all is well. */
  private static String of(Report.StageSummary stage, int planned, boolean isFirst) {
    if (planned == 1) {
      return inFull(stage);
    }
    String runs = violations(stage.violations(/* areDeciding= */ true));
    String coverage = padded(stage.coverage().toString(), INDENT.length());
    return (runs.isEmpty() || isFirst ? runs : "\n" + runs)
        + Text.paragraph(coverage + stage.title() + ": " + stage.extent().inWords(), INDENT)
        + verdicts(stage, INDENT, own -> own.verdict().exitStatus != 0 || own.violation() != null)
        + remarks(stage, INDENT);
  }

  private static String of(Report.FailingRun violation) {
    return Text.paragraph(Text.plain(violation.headline()), "")
        + lines("    ", violation.stack())
        + "\n"
        + RunTable.of(violation.trace(), violation.offenders())
        + (violation.lastState().isEmpty() ? "" : "\n" + lines("  ", violation.lastState()));
  }

  /** A stage with all its verdicts, and the requests that were granted. */
  public static String inFull(Report.StageSummary stage) {
    String grants = stage.extent().grantsInWords();
    return violations(stage.violations(/* areDeciding= */ true))
        + (stage.title() + "\n")
        + verdicts(stage, "  ", own -> true)
        + ("  " + stage.extent().inWords() + (grants.isEmpty() ? "" : "; " + grants) + "\n")
        + remarks(stage, "  ");
  }

  /** The verdicts of the whole check, and what they do not say. */
  public static String ending(Report.Check check) {
    StringBuilder text =
        new StringBuilder(
            check.verdict() == Verdict.HOLDS
                    && check.scopes().size() > 1
                    && check.asides().isEmpty()
                ? ""
                : "\n");
    text.append(violations(check.asides()));
    text.append(Text.paragraph(Text.plain(check.protocol()) + ": " + check.headline(), ""));
    Map<String, Report.PropertySummary> properties = check.properties();
    int names = widest(properties.keySet().stream()) + 2;
    int meanings = widest(properties.values().stream().map(Report.PropertySummary::meaning)) + 2;
    properties.forEach(
        (name, own) ->
            text.append(
                "  %s%s%s\n"
                    .formatted(
                        padded(name, names), padded(own.meaning(), meanings), own.outcome())));
    text.append(check.costs().isEmpty() ? "" : CostWording.HEADING + ":\n");
    for (Report.CostSummary cost : check.costs()) {
      String overtaking = cost.overtaking().isEmpty() ? "" : "; " + cost.overtaking();
      text.append(
          Text.paragraph("  " + cost.title() + ": " + cost.messages() + overtaking, "    "));
    }
    text.append(
        SourceLines.unreachedInWords(Objects.requireNonNullElse(check.unreached(), List.of())));
    return text + paragraphs(check.notes());
  }

  private static String paragraphs(List<String> notes) {
    return notes.stream()
        .map(note -> Text.paragraph(Text.plain(note), ""))
        .collect(Collectors.joining());
  }

  private static String violations(List<Report.FailingRun> violations) {
    return violations.stream().map(one -> of(one) + "\n").collect(Collectors.joining());
  }

  private static String verdicts(
      Report.StageSummary stage, String indent, Predicate<Report.PropertySummary> isShown) {
    Map<String, String> namesByOutcome = new LinkedHashMap<>();
    for (Map.Entry<String, Report.PropertySummary> one : stage.properties().entrySet()) {
      if (isShown.test(one.getValue())) {
        namesByOutcome.merge(
            one.getValue().outcomeAndReason(), one.getKey(), (a, b) -> a + ", " + b);
      }
    }
    return namesByOutcome.entrySet().stream()
        .map(one -> Text.paragraph(indent + one.getValue() + ": " + one.getKey(), indent + "  "))
        .collect(Collectors.joining());
  }

  private static String remarks(Report.StageSummary stage, String indent) {
    StringBuilder text = new StringBuilder();
    stage.hints().forEach(hint -> text.append(Text.paragraph(indent + Text.plain(hint), indent)));
    stage.statistics().forEach(line -> text.append(indent + "JPF: " + line + "\n"));
    return text.toString();
  }

  private static String misfit(Report.Misfit misfit, List<Integer> stepLines) {
    Integer step = misfit.step();
    List<String> possible = misfit.possible();
    if (step == null || possible == null) {
      return "The run no longer fits: " + misfit.reason() + ".\n";
    }
    String place = step + " (line " + stepLines.get(step - 1) + "), '" + misfit.stepInWords() + "'";
    String next = possible.isEmpty() ? "No step is possible." : "These are:";
    String sentence =
        "The run no longer fits at step %s: %s. %s".formatted(place, misfit.reason(), next);
    return Text.paragraph(sentence, "") + lines("  ", possible);
  }

  private static String lines(String indent, List<String> lines) {
    return lines.stream().map(one -> indent + Text.plain(one) + "\n").collect(Collectors.joining());
  }

  private static int widest(Stream<? extends CharSequence> column) {
    return column.mapToInt(CharSequence::length).max().orElse(0);
  }

  private static String padded(String text, int width) {
    return text + " ".repeat(width - text.length());
  }
}
