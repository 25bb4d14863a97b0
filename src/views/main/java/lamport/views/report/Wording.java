package lamport.views.report;

import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.stream.Collectors;
import lamport.checker.check.PropertyResult;
import lamport.checker.check.Stage;
import lamport.checker.check.Verdict;
import lamport.checker.replay.Counterexample;
import lamport.io.Text;
import lamport.semantics.Bound;
import lamport.semantics.Explanation;
import lamport.semantics.Requirement;
import lamport.semantics.Scope;

/** How every report names scopes and properties. */
public final class Wording {
  private Wording() {}

  public static String of(Scope scope) {
    List<String> parts = new ArrayList<>();
    parts.add(Text.count(scope.processes(), "process"));
    if (scope.limits(Bound.EVENTS)) {
      parts.add("up to " + Text.count(scope.get(Bound.EVENTS), "event"));
      addCount(parts, scope.get(Bound.PHONE_CALLS), "phone call");
      return String.join(", ", parts);
    }
    parts.add(
        scope.limits(Bound.ROUNDS)
            ? Text.count(scope.get(Bound.ROUNDS), "round")
            : "unbounded rounds");
    if (scope.limits(Bound.REQUESTS)) {
      parts.add(Text.count(scope.get(Bound.REQUESTS), "request") + " in all");
    }
    int application = scope.get(Bound.APP_MESSAGES);
    parts.add(
        application == 0
            ? "no application message"
            : Text.count(application, "application message"));
    addCount(parts, scope.get(Bound.PHONE_CALLS), "phone call");
    addCount(parts, scope.get(Bound.LOSE), "lost message");
    addCount(parts, scope.get(Bound.DUPLICATE), "duplicate");
    addCount(parts, scope.get(Bound.CRASHES), "crash");
    if (scope.limits(Bound.TIMEOUTS)) {
      addCount(parts, scope.get(Bound.TIMEOUTS), "early timeout");
    } else {
      parts.add("unbounded timeouts");
    }
    if (scope.reorders()) {
      parts.add("reordering network");
    }
    if (scope.limits(Bound.MAX_CLOCK)) {
      parts.add("clocks up to " + scope.get(Bound.MAX_CLOCK));
    }
    if (scope.limits(Bound.MAX_STEPS)) {
      parts.add("runs of up to " + Text.count(scope.get(Bound.MAX_STEPS), "step"));
    }
    return String.join(", ", parts);
  }

  /** A stage by its scope, or by what its sampled runs are for. */
  public static String of(Stage stage) {
    return stage.purpose().isEmpty()
        ? of(stage.scope())
        : stage.purpose() + ", up to " + Text.count(stage.scope().processes(), "process");
  }

  /** A verdict in a few words, without its reason. */
  static String outcome(PropertyResult finding) {
    Counterexample found = finding.counterexample();
    if (found == null && finding.verdict() == Verdict.VIOLATED) {
      return "violated: not reached in this check";
    } else if (found == null) {
      return finding.isUnfinished() ? "unfinished" : finding.verdict().toString().replace('-', ' ');
    }
    int steps = found.length();
    int leadIn = found.run().loopStart();
    return found.run().loops()
        ? "violated by a loop of " + Text.count(steps - leadIn, "step") + ", after " + leadIn
        : (found.isWitness() ? "reached in " : "violated in ") + Text.count(steps, "step");
  }

  /** The one sentence on what broke. */
  public static String headline(Explanation violation) {
    return violation.requirement.equals(Requirement.NO_EXCEPTION)
        ? violation.sentence
        : violation.requirement.title
            + (violation.isWitness ? " is reached: " : " is violated: ")
            + violation.sentence;
  }

  static String names(Collection<Requirement> properties) {
    return properties.stream().map(Requirement::toString).collect(Collectors.joining(", "));
  }

  static void addCount(List<String> parts, int count, String thing) {
    if (count > 0) {
      parts.add(Text.count(count, thing));
    }
  }
}
