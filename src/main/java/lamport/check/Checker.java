package lamport.check;

import java.util.ArrayList;
import java.util.EnumMap;
import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import lamport.engine.Exploration;
import lamport.engine.Limits;
import lamport.io.Text;
import lamport.load.Subject;
import lamport.replay.Counterexample;
import lamport.replay.Run;
import lamport.search.Control;
import lamport.search.Limit;
import lamport.specs.Bound;
import lamport.specs.Property;
import lamport.specs.Scope;

/** Takes a plan's stages in turn, and turns what is found in them into verdicts. */
public final class Checker {
  /** What a user should know of an {@linkplain #isEndless endless} scope. */
  public static final String ENDLESS =
      "With unbounded rounds a rising clock makes the states endless, so a search can find a"
          + " violation, but never pass. Bound it with --rounds or --max-clock.";

  private final Subject subject;
  private final Plan plan;
  private final Observer observer;
  private final long start = System.nanoTime();

  /**
   * After a limit the check can no longer pass, so later scopes get only a glance for violations.
   */
  private boolean glances;

  /** One exception is shown, however many stages meet it. */
  private boolean hasThrown;

  public Checker(Subject subject, Plan plan, Observer observer) {
    this.subject = subject;
    this.plan = plan;
    this.observer = observer;
  }

  /** Whether a clock that rises can rise for ever in a scope. */
  public static boolean isEndless(Scope scope) {
    return Stream.of(Bound.ROUNDS, Bound.REQUESTS, Bound.EVENTS, Bound.MAX_CLOCK, Bound.MAX_STEPS)
        .noneMatch(scope::limits);
  }

  /** The name is that of the engine, for the report. */
  public CheckResult check(String engine) {
    List<ScopeResult> results = new ArrayList<>();
    Set<Property> standing = EnumSet.copyOf(plan.properties());
    for (Stage stage : plan.stages()) {
      ScopeResult result = judge(stage, standing, 0);
      results.add(result);
      observer.finished(result);
      glances |= wasCutShort(stage, result.exploration());
      hasThrown |= result.findings().containsKey(Property.EXCEPTION);
      result.counterexamples().forEach(found -> standing.remove(found.property()));
      boolean isDecided = result.verdict() == Verdict.VIOLATED && applicable(standing).isEmpty();
      if (isDecided
          || (result.endsTheCheck() && !plan.keepsGoing())
          || result.exploration().limit == Limit.INTERRUPT
          || secondsLeft() <= 0) {
        break;
      }
    }
    return new CheckResult(subject, engine, plan, results);
  }

  /**
   * Runs one stage under the plan's limits, and gives the verdicts.
   *
   * @param stepsKept how many steps at the start of each run the user chose
   */
  public ScopeResult judge(Stage stage, Set<Property> properties, int stepsKept) {
    Scope scope = stage.scope();
    // A scope that bounds clocks or steps has said how long its runs may be.
    boolean bounded =
        scope.limits(Bound.MAX_STEPS) || (scope.limits(Bound.MAX_CLOCK) && subject.isClocked());
    Limits limits =
        glances && stage.kind() == Stage.Kind.REQUIRED ? stage.limits().aTenth() : stage.limits();
    Control control =
        new Control(
            plan.threads(),
            limits.states(),
            limits.localSteps(),
            bounded ? Integer.MAX_VALUE : limits.depth());
    observer.started(stage);
    return Supervisor.run(
        () -> {
          Exploration found =
              stage.explorer().explore(subject, scope, applicable(properties), control);
          found.hasGrants = subject.properties().contains(Property.I);
          if (stage.kind() == Stage.Kind.REQUIRED && !glances) {
            found.hints.addAll(found.diagnosis.get());
          }
          found.diagnosis = List::of; // It holds on to the whole search.
          Map<Property, PropertyResult> findings = new EnumMap<>(Property.class);
          for (Property property : Property.values()) {
            Run run = found.violations.get(property);
            if (run != null && !(property == Property.EXCEPTION && hasThrown)) {
              findings.put(
                  property,
                  PropertyResult.of(Counterexample.of(subject, run, property, stepsKept)));
            } else if (properties.contains(property)) {
              findings.put(property, withoutViolation(property, stage, found, control));
            }
          }
          return new ScopeResult(stage, findings, found);
        },
        control,
        Math.min(limits.seconds(), secondsLeft()),
        observer);
  }

  /** Those of the properties that this protocol can be held to. */
  public Set<Property> applicable(Set<Property> properties) {
    Set<Property> applicable = EnumSet.noneOf(Property.class);
    applicable.addAll(properties);
    if (!subject.isClocked()) {
      applicable.remove(Property.CLOCK);
    }
    return applicable;
  }

  private PropertyResult withoutViolation(
      Property property, Stage stage, Exploration found, Control control) {
    Limit limit = found.limit;
    if (applicable(Set.of(property)).isEmpty()) {
      return PropertyResult.NO_CLOCK;
    } else if (limit != null && wasCutShort(stage, found)) {
      return PropertyResult.of(Verdict.UNKNOWN, reason(limit, found, control));
    } else if (found.isRandom && !found.complete) {
      return PropertyResult.of(Verdict.UNKNOWN, "the runs stop at the first violation");
    } else if (found.violations.containsKey(Property.EXCEPTION)
        || (!found.complete && limit == null)) {
      return PropertyResult.of(
          Verdict.UNKNOWN, "what would follow the exception cannot be searched");
    } else if (property.isLiveness() && found.progressDoubt != null) {
      return PropertyResult.of(Verdict.UNKNOWN, found.progressDoubt);
    }
    return PropertyResult.of(
        found.complete && !found.isRandom ? Verdict.HOLDS : Verdict.NO_VIOLATION, "");
  }

  /** Time and memory differ between machines, so running out of them never leads to a pass. */
  private static boolean wasCutShort(Stage stage, Exploration found) {
    Limit limit = found.limit;
    return !found.complete
        && limit != null
        && !(stage.kind() == Stage.Kind.BUDGETED && limit.isCounted());
  }

  private static String reason(Limit limit, Exploration exploration, Control control) {
    String cause =
        switch (limit) {
          case STATES ->
              "there are over " + Text.count(control.maxStates, "state") + " (--max-states)";
          case LOCAL_STEPS ->
              "single processes take over "
                  + Text.count(control.maxLocalSteps, "different step")
                  + " (a scope that you name has no such limit)";
          case TIME -> "time ran out (--time-limit)";
          case MEMORY -> "memory ran out";
          case DEPTH -> "runs go on without end, or are very long (bound them with --max-steps)";
          case INTERRUPT -> "the search was interrupted";
        };
    return exploration.isRandom
        ? cause
        : String.format(
            Locale.ROOT, "%s; all runs of up to %,d steps were checked", cause, exploration.depth);
  }

  private double secondsLeft() {
    return plan.seconds() - (System.nanoTime() - start) / 1e9;
  }
}
