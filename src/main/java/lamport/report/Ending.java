package lamport.report;

import java.util.ArrayList;
import java.util.Collection;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import lamport.check.CheckResult;
import lamport.check.Plan;
import lamport.check.PropertyResult;
import lamport.check.ScopeResult;
import lamport.check.Verdict;
import lamport.io.Text;
import lamport.load.Family;
import lamport.replay.Counterexample;
import lamport.specs.Bound;
import lamport.specs.Property;
import lamport.specs.Scope;

/**
 * The last word on a whole check, which the terminal, the page and JSON all give.
 *
 * @param headline the verdict, in a sentence or two
 * @param extent what the verdict rests on
 * @param leftOut what nobody looked at
 * @param advice what the user may want to do next
 */
public record Ending(
    String headline,
    List<Row> rows,
    List<String> extent,
    List<String> leftOut,
    List<String> advice) {
  /** One property over the whole check. */
  public record Row(Property property, String meaning, String outcome) {}

  /** Each fault, and what it allows. */
  private static final List<Map.Entry<Bound, String>> FAULTS =
      List.of(
          Map.entry(Bound.LOSE, "loss"),
          Map.entry(Bound.DUPLICATE, "duplication"),
          Map.entry(Bound.CRASHES, "crashes"),
          Map.entry(Bound.PHONE_CALLS, "phone calls"));

  public static Ending of(CheckResult result) {
    List<Row> rows = new ArrayList<>();
    result
        .findings()
        .forEach(
            (property, finding) ->
                rows.add(new Row(property, Wording.meaning(property), Wording.outcome(finding))));
    List<String> extent =
        Stream.of(extent(result), engines(result)).filter(line -> !line.isEmpty()).toList();
    return new Ending(headline(result), rows, extent, leftOut(result), advice(result));
  }

  /** The sentences that follow the rows. */
  public List<String> notes() {
    List<String> notes = new ArrayList<>();
    notes.addAll(extent);
    if (!leftOut.isEmpty()) {
      notes.add("Left out: " + String.join("; ", leftOut) + ".");
    }
    notes.addAll(advice);
    return notes;
  }

  private static String headline(CheckResult result) {
    return switch (result.verdict()) {
      case HOLDS -> "holds." + emptiness(result);
      case NO_VIOLATION ->
          result.scopes().size() == 1
              ? "no violation in "
                  + Text.count(result.scopes().get(0).exploration().runs, "run")
                  + "."
              : "no violation was found, but no scope was searched in full.";
      case VIOLATED -> "violated (" + names(violated(result)) + ").";
      case UNKNOWN ->
          "unknown. No violation was found, but the check is not complete"
              + (result.skipped() == 0
                  ? "."
                  : ": " + Text.count(result.skipped(), "stage") + " went unsearched.");
      case NOT_APPLICABLE -> "not applicable. None of the chosen properties applies to it.";
    };
  }

  private static String emptiness(CheckResult result) {
    return result.scopes().stream()
            .map(ScopeResult::exploration)
            .allMatch(search -> search.hasGrants && search.granted == 0 && search.mostGrants == 0)
        ? " But no request is ever granted, so that says little."
        : "";
  }

  private static String extent(CheckResult result) {
    Collection<PropertyResult> findings = result.findings().values();
    long complete =
        result.scopes().stream()
            .filter(scope -> scope.coverage() == ScopeResult.Coverage.COMPLETE)
            .count();
    if (findings.stream().anyMatch(PropertyResult::isUnfinished)) {
      return "The check ended at that violation; --keep-going takes the unfinished properties on.";
    } else if (findings.stream().anyMatch(finding -> finding.verdict() == Verdict.NO_VIOLATION)) {
      return "The runs that were tried prove nothing of the others.";
    } else if (findings.stream().noneMatch(finding -> finding.verdict() == Verdict.HOLDS)) {
      return "";
    }
    return result.scopes().size() == 1
        ? "\"Holds\" is said of every run of this scope."
        : "\"Holds\" is said of every run of the "
            + Text.count(complete, "complete scope")
            + (complete == result.scopes().size() ? "." : "; the other stages found no violation.");
  }

  private static String engines(CheckResult result) {
    long own = result.scopes().stream().filter(one -> one.stage().engine().equals("jpf")).count();
    return own == 0 || own == result.scopes().size()
        ? ""
        : "Java PathFinder searched the first "
            + Text.count(own, "scope")
            + ", and no later stage.";
  }

  private static List<String> leftOut(CheckResult result) {
    List<Scope> scopes = result.scopes().stream().map(ScopeResult::scope).toList();
    List<String> leftOut = new ArrayList<>();
    leftOut.add(largerSizes(scopes, result.plan()));
    if (result.findings().containsKey(Property.III) && scopes.stream().allMatch(Ending::isFinite)) {
      leftOut.add("starvation by endless requests");
    }
    Family family = result.subject().family();
    List<String> faults = new ArrayList<>();
    if (family.takes("network") && !scopes.get(0).reorders()) {
      faults.add("reordering");
    }
    for (Map.Entry<Bound, String> fault : FAULTS) {
      if (family.takes(fault.getKey().label) && scopes.get(0).get(fault.getKey()) == 0) {
        faults.add(fault.getValue());
      }
    }
    if (!faults.isEmpty()) {
      leftOut.add("faults (" + String.join(", ", faults) + ")");
    }
    Set<Property> unasked = EnumSet.copyOf(result.subject().properties());
    unasked.removeAll(result.plan().properties());
    if (!unasked.isEmpty()) {
      leftOut.add((unasked.size() == 1 ? "the property " : "the properties ") + names(unasked));
    }
    return leftOut;
  }

  private static String largerSizes(List<Scope> scopes, Plan plan) {
    List<Integer> sizes = scopes.stream().map(Scope::processes).distinct().sorted().toList();
    int most = sizes.get(sizes.size() - 1);
    if (!plan.declared().sizes().isEmpty()
        && scopes.size() == plan.stages().size()
        && scopes.size() > 1) {
      return "sizes that @Processes does not name";
    }
    List<String> parts = new ArrayList<>(List.of(Text.count(most, "process")));
    for (Bound bound : List.of(Bound.ROUNDS, Bound.EVENTS)) {
      int widest = scopes.stream().mapToInt(scope -> scope.get(bound)).max().orElse(0);
      if (widest != Scope.UNBOUNDED) {
        parts.add(Text.count(widest, bound == Bound.ROUNDS ? "round" : "event"));
      }
    }
    return "more than " + String.join(" or ", parts);
  }

  private static boolean isFinite(Scope scope) {
    return scope.limits(Bound.ROUNDS) || scope.limits(Bound.REQUESTS);
  }

  private static List<String> advice(CheckResult result) {
    Set<Property> violated = violated(result);
    List<String> advice = new ArrayList<>();
    if (!result.plan().declared().areHeeded()) {
      return advice;
    }
    List<String> kept =
        result.findings().entrySet().stream()
            .filter(entry -> entry.getValue().verdict().isPass())
            .map(entry -> "\"" + entry.getKey() + "\"")
            .toList();
    if (violated.equals(Set.of(Property.II)) && !kept.isEmpty()) {
      advice.add(
          "Many good algorithms do not promise II. If yours does not, write @Promises({"
              + String.join(", ", kept)
              + "}) above its class, and import lamport.model.Promises.");
    }
    for (Counterexample found : result.counterexamples()) {
      if (found.property() == Property.EXCEPTION && found.run().steps().isEmpty()) {
        advice.add(
            "It throws as it starts with "
                + Text.count(found.run().scope().processes(), "process")
                + ". If it is meant for some sizes only, name them above its class, as in"
                + " @Processes({3, 7}), and import lamport.model.Processes.");
      }
    }
    return advice;
  }

  private static Set<Property> violated(CheckResult result) {
    Set<Property> violated = EnumSet.noneOf(Property.class);
    result.counterexamples().forEach(found -> violated.add(found.property()));
    return violated;
  }

  private static String names(Set<Property> properties) {
    return properties.stream().map(Property::toString).collect(Collectors.joining(", "));
  }
}
