package lamport.views.report;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import lamport.checker.check.CheckResult;
import lamport.checker.check.Finding;
import lamport.checker.check.Reason;
import lamport.checker.check.ReplayResult;
import lamport.checker.check.StageResult;
import lamport.checker.check.Verdict;
import lamport.checker.replay.Counterexample;
import lamport.io.Text;
import lamport.semantics.Eventuality;
import lamport.semantics.Requirement;
import lamport.semantics.StatePredicate;
import lamport.semantics.Step;

/**
 * Formats a result for the terminal. It has no timings, so that repeating a check prints the same
 * text.
 */
public final class TextReport {
  private TextReport() {}

  /**
   * The verdicts, any grade, the runs that show them, and what the check does and does not cover.
   *
   * @param grade a paragraph, or nothing
   * @param isVerbose whether the stages and the costs follow
   */
  public static String of(CheckResult result, String grade, boolean isVerbose) {
    Conclusion conclusion = new Conclusion(result);
    StringBuilder text =
        new StringBuilder(paragraph(result.subject().name() + ": " + conclusion.headline()));
    text.append(verdicts(result.findings())).append(reasons(result)).append(grade);
    for (Counterexample run : result.runs()) {
      text.append("\n" + of(run, /* namesScope= */ result.stages().size() > 1));
    }
    text.append(result.runs().isEmpty() && grade.isEmpty() ? "" : "\n")
        .append(SourceLines.unreachedInWords(result));
    boolean hidesStages = result.stages().size() > 1 && !isVerbose;
    text.append(paragraph(Covered.of(result) + (hidesStages ? "; see --verbose." : ".")));
    conclusion.notes().forEach(note -> text.append(paragraph(note)));
    if (isVerbose) {
      text.append("\n");
      result.stages().forEach(stage -> text.append(inALine(stage)));
      text.append(costs(result));
    }
    return text.toString();
  }

  /** Formats a replay. {@code stepLines} gives each step's line number in the run file. */
  public static String of(ReplayResult replay, List<Integer> stepLines) {
    StringBuilder text =
        new StringBuilder(paragraph(replay.subject().name() + ": " + Conclusion.headline(replay)));
    replay.runs().stream()
        .sorted(Comparator.comparing(Counterexample::isWitness))
        .forEach(run -> text.append("\n" + of(run)));
    if (replay.isUneventful() && !replay.trace().steps().isEmpty()) {
      text.append("\n" + RunTable.of(replay.trace(), List.of()));
    }
    if (replay.misfit() != null) {
      text.append("\n" + misfit(replay, stepLines));
    }
    Conclusion.unchecked(replay.subject()).forEach(note -> text.append(paragraph(note)));
    return text.toString();
  }

  public static String of(Counterexample found) {
    return of(found, /* namesScope= */ false);
  }

  static String of(Counterexample found, boolean namesScope) {
    boolean needsState =
        found.requirement() instanceof StatePredicate || found.requirement() instanceof Eventuality;
    return paragraph(Wording.headline(found.explanation()))
        + lines("    ", found.stack())
        + (namesScope ? paragraph("Scope: " + Wording.of(found.run().scope()) + ".") : "")
        + "\n"
        + RunTable.of(found.trace(), found.offenders())
        + (needsState ? "\n" + lines("  ", StateDescription.of(found.trace())) : "");
  }

  /** One search by itself: its runs, its scope, and then its {@link #summaryOf summary}. */
  public static String of(StageResult stage) {
    StringBuilder text = new StringBuilder();
    stage.runs().forEach(run -> text.append(of(run) + "\n"));
    return text + paragraph(Wording.of(stage.stage())) + lines("  ", summaryOf(stage));
  }

  /** A stage's verdicts, how much it has tried, and its advice. */
  public static List<String> summaryOf(StageResult stage) {
    List<String> lines = new ArrayList<>(grouped(stage.findings(), finding -> true));
    lines.add(Covered.withGrants(stage));
    lines.addAll(HintWording.of(stage));
    return lines;
  }

  private static String verdicts(Map<Requirement, Finding> findings) {
    Map<Requirement, String> outcomes = new LinkedHashMap<>();
    findings.forEach(
        (property, finding) -> outcomes.put(property, FindingWording.outcome(finding)));
    return table(outcomes);
  }

  /** A line for each property, with its meaning and its outcome. */
  static String table(Map<Requirement, String> outcomes) {
    int names = outcomes.keySet().stream().mapToInt(one -> one.name.length()).max().orElse(0);
    int meanings = outcomes.keySet().stream().mapToInt(one -> one.meaning.length()).max().orElse(0);
    StringBuilder table = new StringBuilder();
    outcomes.forEach(
        (property, outcome) ->
            table
                .append(
                    "  "
                        + Text.padded(property.name, names + 2)
                        + Text.padded(property.meaning, meanings + 2))
                .append(outcome + "\n"));
    return table.toString();
  }

  /** Why a property is unknown or does not apply, and what to do about a limit. */
  private static String reasons(CheckResult result) {
    List<String> lines =
        new ArrayList<>(
            grouped(
                result.findings(),
                one ->
                    !one.isUnfinished()
                        && one.verdict() != Verdict.VIOLATED
                        && one.counterexample() == null
                        && one.reason() != Reason.Plain.NONE));
    for (StageResult stage : result.stages()) {
      if (result.stages().size() > 1
          && stage.findings().values().stream()
              .anyMatch(one -> one.reason() instanceof Reason.LimitReached)) {
        lines.add("A limit ended the search of " + Wording.of(stage.stage()) + ".");
      }
      lines.addAll(HintWording.of(stage));
    }
    return lines("", lines.stream().distinct().toList());
  }

  /** A line for each outcome, with the properties that have it. */
  private static List<String> grouped(
      Map<Requirement, Finding> findings, Predicate<Finding> isShown) {
    Map<String, String> namesByOutcome = new LinkedHashMap<>();
    findings.forEach(
        (property, finding) -> {
          if (isShown.test(finding)) {
            namesByOutcome.merge(
                FindingWording.outcomeAndReason(property, finding),
                property.name,
                (a, b) -> a + ", " + b);
          }
        });
    return namesByOutcome.entrySet().stream()
        .map(one -> one.getValue() + ": " + one.getKey())
        .toList();
  }

  /** Describes a stage in one line, plus lines for any verdicts other than a plain pass. */
  private static String inALine(StageResult stage) {
    String indent = " ".repeat(10);
    String coverage = Text.padded(stage.coverage().toString(), indent.length());
    return Text.paragraph(coverage + Wording.of(stage.stage()) + ": " + Covered.of(stage), indent)
        + lines(
            indent,
            grouped(
                stage.findings(),
                one -> one.verdict().exitStatus != 0 || one.counterexample() != null))
        + lines(indent + "JPF: ", stage.exploration().statistics());
  }

  private static String costs(CheckResult result) {
    List<String> costs =
        CostWording.of(result).stream()
            .map(
                cost ->
                    cost.scope()
                        + ": "
                        + cost.messages()
                        + (cost.overtaking().isEmpty() ? "" : "; " + cost.overtaking()))
            .toList();
    // The heading names the limitation, because a larger scope may have higher costs.
    return costs.isEmpty()
        ? ""
        : "Costs, measured only in these scopes, with no application message:\n"
            + lines("  ", costs);
  }

  private static String misfit(ReplayResult replay, List<Integer> stepLines) {
    Step stuck = replay.stuckAt();
    if (stuck == null) {
      return "The run no longer fits: " + replay.misfit() + ".\n";
    }
    int played = replay.trace().steps().size();
    String place = (played + 1) + " (line " + stepLines.get(played) + "), '" + stuck + "'";
    String next = replay.possible().isEmpty() ? "No step is possible." : "These are:";
    return paragraph(
            "The run no longer fits at step %s: %s. %s"
                .formatted(place, String.valueOf(replay.misfit()), next))
        + lines("  ", replay.possible());
  }

  private static String paragraph(String text) {
    return Text.paragraph(Text.plain(text), "");
  }

  private static String lines(String indent, List<String> lines) {
    String hanging = " ".repeat(indent.length() + 2);
    return lines.stream()
        .map(line -> Text.paragraph(indent + Text.plain(line), hanging))
        .collect(Collectors.joining());
  }
}
