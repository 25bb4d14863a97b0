package lamport.report;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import lamport.check.CheckResult;
import lamport.check.Plan;
import lamport.check.ScopeResult;
import lamport.check.Verdict;
import lamport.engine.Exploration;
import lamport.io.Text;
import lamport.replay.Counterexample;
import lamport.replay.Trace;
import lamport.replay.TracedStep;
import lamport.specs.Bound;
import lamport.specs.Property;

/** A check's result for the terminal. It has no timings, so two runs print the same. */
public final class TextReport {
  private static final String INDENT = " ".repeat(10);

  private TextReport() {}

  public static String of(CheckResult result) {
    return result.scopes().stream()
            .map(scope -> of(scope, result.plan()))
            .collect(Collectors.joining())
        + ending(result);
  }

  /** A stage's counterexamples and verdicts. One of many stages gets a line if all is well. */
  public static String of(ScopeResult result, Plan plan) {
    if (plan.stages().size() == 1) {
      return inFull(result);
    }
    String runs = counterexamples(result);
    boolean isFirst = result.stage().equals(plan.stages().get(0));
    String line =
        padded(result.coverage().toString(), INDENT.length())
            + Wording.of(result.stage())
            + ": "
            + Wording.extent(result);
    return (runs.isEmpty() || isFirst ? runs : "\n" + runs)
        + Text.paragraph(line, INDENT)
        + verdicts(result, INDENT, verdict -> verdict.exitStatus != 0)
        + remarks(result, INDENT);
  }

  /** A stage with all its verdicts, and the requests that were granted. */
  public static String inFull(ScopeResult result) {
    Exploration search = result.exploration();
    return counterexamples(result)
        + Wording.of(result.stage())
        + "\n"
        + verdicts(result, "  ", verdict -> true)
        + "  "
        + Wording.extent(result)
        + (search.complete && search.hasGrants ? "; " + grants(result) : "")
        + "\n"
        + remarks(result, "  ");
  }

  public static String of(Counterexample found) {
    Trace trace = found.trace();
    StringBuilder text =
        new StringBuilder(Text.paragraph(Text.plain(Wording.headline(found.breach())), ""));
    if (found.property() == Property.EXCEPTION) {
      List<TracedStep> all = trace.moments().isEmpty() ? trace.starts() : trace.moments();
      List<String> stack = all.get(all.size() - 1).thrown();
      stack.stream()
          .skip(1)
          .forEach(frame -> text.append("    ").append(Text.plain(frame)).append('\n'));
    }
    return text.append('\n').append(RunTable.of(trace, found.breach().offenders())).toString();
  }

  /** The verdicts of the whole check, and what they do not say. */
  public static String ending(CheckResult result) {
    Ending ending = Ending.of(result);
    StringBuilder text =
        new StringBuilder(
            result.verdict() == Verdict.HOLDS && result.scopes().size() > 1 ? "" : "\n");
    text.append(Text.paragraph(Text.plain(result.protocol()) + ": " + ending.headline(), ""));
    int names = widest(ending, row -> row.property().toString());
    int meanings = widest(ending, Ending.Row::meaning);
    for (Ending.Row row : ending.rows()) {
      text.append(padded("  " + row.property(), names + 4))
          .append(padded(row.meaning(), meanings + 2))
          .append(row.outcome())
          .append('\n');
    }
    ending.notes().forEach(note -> text.append(Text.paragraph(note, "")));
    return text.toString();
  }

  private static int widest(Ending ending, Function<Ending.Row, String> column) {
    return ending.rows().stream().map(column).mapToInt(String::length).max().orElse(0);
  }

  private static String padded(String text, int width) {
    return text + " ".repeat(width - text.length());
  }

  private static String counterexamples(ScopeResult result) {
    return result.counterexamples().stream()
        .map(found -> of(found) + "\n")
        .collect(Collectors.joining());
  }

  private static String verdicts(ScopeResult result, String indent, Predicate<Verdict> isShown) {
    Map<String, List<String>> groups = new LinkedHashMap<>();
    result
        .findings()
        .forEach(
            (property, finding) -> {
              if (isShown.test(finding.verdict())) {
                groups
                    .computeIfAbsent(Wording.outcomeAndReason(finding), absent -> new ArrayList<>())
                    .add(property.toString());
              }
            });
    StringBuilder text = new StringBuilder();
    groups.forEach(
        (outcome, names) ->
            text.append(
                Text.paragraph(indent + String.join(", ", names) + ": " + outcome, indent + "  ")));
    return text.toString();
  }

  private static String remarks(ScopeResult result, String indent) {
    StringBuilder text = new StringBuilder();
    Exploration search = result.exploration();
    search.hints.forEach(hint -> text.append(Text.paragraph(indent + Text.plain(hint), indent)));
    search.statistics.forEach(line -> text.append(indent + "JPF: " + line + "\n"));
    return text.toString();
  }

  private static String grants(ScopeResult result) {
    Exploration search = result.exploration();
    // Under a bound on all requests together, different runs make different ones.
    String noun = result.scope().limits(Bound.REQUESTS) ? "possible request" : "request";
    String figure =
        result.scope().limits(Bound.ROUNDS)
            ? search.granted + " of " + Text.count(search.requests, noun)
            : "requests of " + search.granted + " of " + Text.count(search.requests, "process");
    return figure
        + " granted in some run"
        + (search.granted == 0 ? ", so I and II were never put to the test" : "");
  }
}
