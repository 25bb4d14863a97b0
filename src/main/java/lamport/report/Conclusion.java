package lamport.report;

import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import lamport.check.CheckResult;
import lamport.check.Plan;
import lamport.check.ReplayResult;
import lamport.check.ScopeResult;
import lamport.check.Verdict;
import lamport.engine.Engine;
import lamport.io.Text;
import lamport.load.Subject;
import lamport.replay.Counterexample;
import lamport.semantics.Bound;
import lamport.semantics.History;
import lamport.semantics.Problem;
import lamport.semantics.Requirement;
import lamport.semantics.Scope;
import lamport.specs.ClockCondition;
import lamport.specs.EventualGrant;

/** The last word on a result: its verdict, what that rests on, and what it does not say. */
record Conclusion(
    CheckResult result,
    Map<String, Report.PropertySummary> properties,
    List<Report.StageSummary> stages) {
  /** Each fault, and what it allows. */
  private static final List<Map.Entry<Bound, String>> FAULTS =
      List.of(
          Map.entry(Bound.LOSE, "loss"),
          Map.entry(Bound.DUPLICATE, "duplication"),
          Map.entry(Bound.CRASHES, "crashes"),
          Map.entry(Bound.PHONE_CALLS, "phone calls"));

  String headline() {
    return switch (result.verdict()) {
      case HOLDS ->
          result.vacuity() != null
              ? "holds. But " + result.vacuity() + ", so that says little."
              : "holds.";
      case NO_VIOLATION -> {
        long runs = Objects.requireNonNullElse(stages.get(0).extent().runs(), 0L);
        yield stages.size() == 1
            ? "no violation in " + Text.count(runs, "run") + "."
            : "no violation was found, but no scope was searched in full.";
      }
      case VIOLATED -> "violated (" + String.join(", ", violated()) + ").";
      case UNKNOWN ->
          "unknown. No violation was found, but the check is not complete"
              + (result.skipped() == 0
                  ? "."
                  : ": " + Text.count(result.skipped(), "stage") + " went unsearched.");
      case NOT_APPLICABLE, NOT_REACHED ->
          "not applicable. None of the chosen properties applies to it.";
    };
  }

  static String headline(ReplayResult replay) {
    Requirement saved = replay.saved().breaks();
    List<Requirement> broken =
        replay.counterexamples().stream().map(Counterexample::requirement).toList();
    boolean fits = replay.misfit() == null;
    String fate = fits ? " is gone." : " cannot happen this way any more.";
    String gone =
        saved == null || broken.contains(saved) ? "" : " The saved violation of " + saved + fate;
    String passed = fits ? "no violation in this run." : "no violation as far as the run fits.";
    return broken.isEmpty()
        ? passed + gone + " `lamport check` tries all the other runs."
        : "violated (" + names(broken) + ")." + gone;
  }

  List<String> notes() {
    Stream<String> own =
        Stream.of(extent(), engines(), "Left out: " + String.join("; ", leftOut()) + ".");
    return Stream.of(
            own.filter(note -> !note.isEmpty()).toList(), unchecked(result.subject()), advice())
        .flatMap(List::stream)
        .toList();
  }

  static List<String> unchecked(Subject subject) {
    return subject.specification().unchecked().stream()
        .map(clause -> "Unchecked JML: " + clause)
        .toList();
  }

  private String extent() {
    long complete = stages.stream().filter(stage -> stage.extent().complete()).count();
    if (properties.values().stream().anyMatch(Report.PropertySummary::unfinished)) {
      return "The check ended at that violation; --keep-going takes the unfinished properties on.";
    } else if (!named(Verdict.NO_VIOLATION::equals).isEmpty()) {
      return "The runs that were tried prove nothing of the others.";
    } else if (named(Verdict.HOLDS::equals).size() == result.witnesses().size()) {
      return "";
    }
    return stages.size() == 1
        ? "\"Holds\" is said of every run of this scope."
        : "\"Holds\" is said of every run of the "
            + Text.count(complete, "complete scope")
            + (complete == stages.size() ? "." : "; the other stages found no violation.");
  }

  /** Java PathFinder leaves some stages to the embedded engine. */
  private String engines() {
    List<Integer> own =
        IntStream.rangeClosed(1, stages.size())
            .filter(stage -> result.scopes().get(stage - 1).exploration().engine() == Engine.JPF)
            .boxed()
            .toList();
    if (result.engine() != Engine.JPF || own.size() == stages.size()) {
      return "";
    } else if (own.isEmpty()) {
      return "This is the embedded engine's result: Java PathFinder takes only the scopes that can"
          + " be finished.";
    }
    String which =
        own.get(own.size() - 1) == own.size()
            ? "the first " + Text.count(own.size(), "scope")
            : own.stream().map(stage -> "stage " + stage).collect(Collectors.joining(", "));
    return "Java PathFinder took " + which + "; the embedded engine ran the other stages.";
  }

  List<String> leftOut() {
    List<Scope> scopes = result.scopes().stream().map(ScopeResult::scope).toList();
    List<String> leftOut = new ArrayList<>();
    leftOut.add(largerSizes(scopes, result.plan()));
    if (result.findings().containsKey(EventualGrant.INSTANCE)
        && scopes.stream().allMatch(Conclusion::isFinite)) {
      leftOut.add("starvation by endless requests");
    }
    Problem problem = result.subject().problem();
    List<Integer> silent = result.scopes().get(0).silent();
    if (!silent.isEmpty()
        && result.scopes().stream()
            .map(ScopeResult::silent)
            .allMatch(other -> other.isEmpty() || other.containsAll(silent))) {
      leftOut.add("requests of " + History.names(silent) + ", which mayRequest() never allows");
    }
    if (problem.takes(Bound.TIMEOUTS) && scopes.get(0).limits(Bound.TIMEOUTS)) {
      int early = scopes.get(0).get(Bound.TIMEOUTS);
      leftOut.add(
          early == 0 ? "early timeouts" : "more than " + Text.count(early, "early timeout"));
    }
    List<String> faults = new ArrayList<>();
    if (!scopes.get(0).reorders()) {
      faults.add("reordering");
    }
    for (Map.Entry<Bound, String> fault : FAULTS) {
      if (problem.takes(fault.getKey()) && scopes.get(0).get(fault.getKey()) == 0) {
        faults.add(fault.getValue());
      }
    }
    if (!faults.isEmpty()) {
      leftOut.add("faults (" + String.join(", ", faults) + ")");
    }
    List<Requirement> unasked = new ArrayList<>(result.subject().requirements());
    unasked.removeAll(result.plan().requirements());
    if (!unasked.isEmpty()) {
      leftOut.add((unasked.size() == 1 ? "the property " : "the properties ") + names(unasked));
    }
    return leftOut;
  }

  private static String largerSizes(List<Scope> scopes, Plan plan) {
    int most = scopes.stream().mapToInt(Scope::processes).max().orElseThrow();
    if (!plan.declared().sizes().isEmpty()
        && scopes.size() == plan.stages().size()
        && scopes.size() > 1) {
      return "sizes that "
          + (plan.declared().areHeeded() ? "@Processes" : "the exercise")
          + " does not name";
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

  List<String> advice() {
    List<String> advice = new ArrayList<>();
    if (!result.plan().declared().areHeeded()) {
      return advice;
    }
    for (Requirement unpromised : result.plan().declared().informative()) {
      if (named(Verdict.VIOLATED::equals).contains(unpromised.name)) {
        advice.add(
            unpromised
                + " does not count towards the verdict, unless @Promises or --properties names it.");
      }
    }
    List<Requirement> builtIn = result.subject().problem().requirements;
    List<String> kept =
        builtIn.stream()
            .map(Requirement::toString)
            .filter(named(Verdict::isPass)::contains)
            .toList();
    List<String> optional =
        builtIn.stream()
            .filter(one -> one.isOptional() && !one.equals(ClockCondition.INSTANCE))
            .map(Requirement::toString)
            .toList();
    if (violated().size() == 1
        && optional.containsAll(violated())
        && !kept.isEmpty()
        && !result.subject().problem().offersMessages()) {
      advice.add(
          "Many good algorithms do not promise "
              + violated().get(0)
              + ". If yours does not, write @Promises({\""
              + String.join("\", \"", kept)
              + "\"}) above its class, and import lamport.model.Promises.");
    }
    for (Counterexample found : result.counterexamples()) {
      if (found.requirement().equals(Requirement.NO_EXCEPTION) && found.run().steps().isEmpty()) {
        advice.add(
            "It throws as it starts with "
                + Text.count(found.run().scope().processes(), "process")
                + ". If it is meant for some sizes only, name them above its class, as in"
                + " @Processes({3, 7}), and import lamport.model.Processes.");
      }
    }
    return advice;
  }

  /** Those that decide the verdict. */
  private List<String> violated() {
    return named(Verdict.VIOLATED::equals).stream()
        .filter(
            name -> !result.plan().declared().informative().contains(Requirement.unresolved(name)))
        .toList();
  }

  private List<String> named(Predicate<Verdict> test) {
    return properties.entrySet().stream()
        .filter(entry -> test.test(entry.getValue().verdict()))
        .<String>map(Map.Entry::getKey)
        .toList();
  }

  private static String names(Collection<Requirement> properties) {
    return properties.stream().map(Requirement::toString).collect(Collectors.joining(", "));
  }
}
