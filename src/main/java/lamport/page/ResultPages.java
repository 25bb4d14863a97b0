package lamport.page;

import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import lamport.check.CheckResult;
import lamport.check.PropertyResult;
import lamport.check.ReplayResult;
import lamport.check.ScopeResult;
import lamport.check.Verdict;
import lamport.io.Text;
import lamport.report.Ending;
import lamport.report.ReplayReport;
import lamport.report.Wording;
import lamport.specs.Property;
import lamport.specs.Step;
import org.checkerframework.checker.nullness.qual.Nullable;

/** The pages of a check and of a replay. */
public final class ResultPages {
  private ResultPages() {}

  public static Page of(CheckResult result) {
    Set<Property> properties = EnumSet.noneOf(Property.class);
    result.scopes().forEach(scope -> properties.addAll(scope.findings().keySet()));
    List<List<String>> rows = new ArrayList<>();
    for (ScopeResult scope : result.scopes()) {
      rows.add(row(Wording.of(scope.stage()), properties, scope.findings(), searchOf(scope)));
    }
    Ending ending = Ending.of(result);
    List<List<String>> verdicts =
        ending.rows().stream()
            .map(row -> List.of(row.property().toString(), row.meaning(), row.outcome()))
            .toList();
    return new Page(
        result.protocol(),
        ending.headline() + " " + String.join(" ", ending.notes()),
        result.counterexamples().stream().map(TraceFigure::of).toList(),
        List.of(
            new Page.Table("Verdicts", List.of("Property", "Meaning", "Verdict"), verdicts),
            new Page.Table("Verdicts by scope", headings(properties, "Search"), rows)));
  }

  /** A run that breaks nothing is drawn too, as far as it fits. */
  public static Page of(ReplayResult replay) {
    Map<Property, PropertyResult> findings = ReplayReport.findings(replay);
    Set<Property> properties = EnumSet.noneOf(Property.class);
    properties.addAll(findings.keySet());
    String played = Text.count(replay.trace().moments().size(), "step") + " played";
    List<String> row = row(Wording.of(replay.saved().run().scope()), properties, findings, played);
    List<Figure> figures = replay.counterexamples().stream().map(TraceFigure::of).toList();
    String outcome = outcomeOf(replay);
    return new Page(
        replay.protocol(),
        "one run, replayed; only a check tries all the others.",
        figures.isEmpty() ? List.of(TraceFigure.of(replay.trace(), "The run", outcome)) : figures,
        List.of(new Page.Table("Verdicts on this run", headings(properties, "Run"), List.of(row))));
  }

  private static String outcomeOf(ReplayResult replay) {
    if (replay.misfit() == null) {
      return "This one run breaks no property that was checked.";
    }
    Step stuck = replay.stuckAt();
    int next = replay.trace().moments().size() + 1;
    String place = stuck == null ? "" : " at step " + next + ", '" + stuck + "'";
    return "The run no longer fits" + place + ": " + replay.misfit() + ".";
  }

  private static List<String> headings(Set<Property> properties, String last) {
    List<String> headings = new ArrayList<>(List.of("Scope"));
    properties.forEach(property -> headings.add(property.toString()));
    headings.add(last);
    return headings;
  }

  private static List<String> row(
      String scope, Set<Property> properties, Map<Property, PropertyResult> findings, String last) {
    List<String> row = new ArrayList<>(List.of(scope));
    properties.forEach(property -> row.add(cell(findings.get(property))));
    row.add(last);
    return row;
  }

  private static String cell(@Nullable PropertyResult finding) {
    if (finding == null) {
      return "–";
    }
    return finding.verdict() == Verdict.HOLDS
        ? Wording.outcome(finding)
        : Wording.outcomeAndReason(finding);
  }

  private static String searchOf(ScopeResult scope) {
    List<String> parts =
        new ArrayList<>(List.of(scope.coverage() + ": " + Wording.extent(scope) + "."));
    parts.addAll(scope.exploration().hints);
    scope.exploration().statistics.forEach(line -> parts.add("JPF: " + line));
    return String.join(" ", parts);
  }
}
