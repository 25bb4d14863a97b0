package lamport.views.report;

import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.stream.Collectors;
import lamport.checker.check.Stage;
import lamport.io.Text;
import lamport.semantics.Bound;
import lamport.semantics.Explanation;
import lamport.semantics.Requirement;
import lamport.semantics.Scope;

/** How every report names scopes and properties. */
public final class Wording {
  private Wording() {}

  public static String of(Scope scope) {
    return of(scope, /* namesApplication= */ true);
  }

  /** A stage by its scope, or by what its sampled runs are for. */
  public static String of(Stage stage) {
    return stage.purpose().isEmpty()
        ? of(stage.scope())
        : stage.purpose() + ", up to " + Text.count(stage.scope().processes(), "process");
  }

  private static String of(Scope scope, boolean namesApplication) {
    List<String> parts = new ArrayList<>();
    parts.add(Text.count(scope.processes(), "process"));
    if (scope.limits(Bound.EVENTS)) {
      parts.add("up to " + Text.count(scope.get(Bound.EVENTS), "event"));
      addCount(parts, scope.get(Bound.PHONE_CALLS), "phone call");
      addLocalFaults(parts, scope);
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
    if (namesApplication) {
      parts.add(
          application == 0
              ? "no application message"
              : Text.count(application, "application message"));
    }
    addCount(parts, scope.get(Bound.PHONE_CALLS), "phone call");
    addCount(parts, scope.get(Bound.LOSE), "lost message");
    addCount(parts, scope.get(Bound.DUPLICATE), "duplicate");
    addCount(parts, scope.get(Bound.CRASHES), "crash");
    addLocalFaults(parts, scope);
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

  private static void addLocalFaults(List<String> parts, Scope scope) {
    addCount(parts, scope.get(Bound.RESTARTS), "restart");
    addCount(parts, scope.get(Bound.TIME_JUMPS), "time jump");
    if (scope.get(Bound.SKEW) > 0) {
      parts.add("a skew of " + Text.number(scope.get(Bound.SKEW)) + " ms");
    }
  }

  /** For a list of scopes whose heading says that none has application messages. */
  static String withoutApplication(Scope scope) {
    return of(scope, /* namesApplication= */ false);
  }

  /** Returns one sentence that says what was violated or reached. */
  public static String headline(Explanation violation) {
    return violation.requirement.equals(Requirement.NO_EXCEPTION)
        ? violation.sentence
        : violation.requirement.title
            + (violation.isWitness ? " is reached: " : " is violated: ")
            + violation.sentence;
  }

  public static String names(Collection<? extends Requirement> properties) {
    return properties.stream().map(Requirement::toString).collect(Collectors.joining(", "));
  }

  static void addCount(List<String> parts, int count, String thing) {
    if (count > 0) {
      parts.add(Text.count(count, thing));
    }
  }
}
