package lamport.report;

import java.util.ArrayList;
import java.util.List;
import lamport.check.PropertyResult;
import lamport.check.Stage;
import lamport.io.Text;
import lamport.replay.Breach;
import lamport.replay.Counterexample;
import lamport.specs.Bound;
import lamport.specs.Property;
import lamport.specs.Scope;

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
    if (found == null) {
      return finding.isUnfinished() ? "unfinished" : finding.verdict().toString().replace('-', ' ');
    }
    int steps = found.breach().steps();
    int leadIn = found.run().loopStart();
    return found.run().loops()
        ? "violated by a loop of " + Text.count(steps - leadIn, "step") + ", after " + leadIn
        : "violated in " + Text.count(steps, "step");
  }

  /** What a property says, in a few words. */
  static String meaning(Property property) {
    return switch (property) {
      case CLOCK -> "what happened before has the smaller stamp";
      case I -> "one holder at a time";
      case II -> "grants follow happened-before";
      case III -> "every request is granted";
      case SAME_ORDER -> "all apply the commands in one order";
      case CAUSAL_ORDER -> "that order follows happened-before";
      case PROGRESS -> "every command is applied";
      case TOTAL_ORDER -> "the total order extends happened-before";
      case VECTORS -> "vectors tell exactly what happened before";
      case CONVERSE -> "a smaller stamp means before";
      case STRONG_CLOCK -> "stamps follow phone calls too";
      case NO_LOST_WRITE -> "no unseen write is lost";
      case EXCEPTION -> "the code never throws";
    };
  }

  public static String title(Property property) {
    return switch (property) {
      case CLOCK -> "The Clock Condition";
      case I, II, III -> "Condition " + property;
      case SAME_ORDER -> "The same order everywhere";
      case CAUSAL_ORDER -> "Causal order";
      case PROGRESS -> "Progress";
      case TOTAL_ORDER -> "The claim that the total order extends happened-before";
      case VECTORS -> "The exactness of vectors";
      case CONVERSE -> "The converse of the Clock Condition";
      case STRONG_CLOCK -> "The Strong Clock Condition";
      case NO_LOST_WRITE -> "The claim that no unseen write is lost";
      case EXCEPTION -> "Freedom from exceptions";
    };
  }

  /** The one sentence on what broke. */
  public static String headline(Breach breach) {
    return breach.property() == Property.EXCEPTION
        ? breach.sentence()
        : title(breach.property()) + " is violated: " + breach.sentence();
  }

  static void addCount(List<String> parts, int count, String thing) {
    if (count > 0) {
      parts.add(Text.count(count, thing));
    }
  }
}
