package lamport.course.exercise;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.stream.Stream;
import lamport.checker.embedded.EmbeddedEngine;
import lamport.model.Clocked;
import lamport.model.LocalAction;
import lamport.model.Network;
import lamport.model.Timed;
import lamport.problems.ProblemKind;
import lamport.semantics.Bound;
import lamport.semantics.Problem;
import lamport.semantics.Requesters;
import lamport.semantics.Scope;

/** Some settings of a {@link Scope}, spelled as on the command line. */
public record ScopeSettings(Map<String, String> values) {
  public static final String NETWORK = "network";
  public static final String REQUESTERS = "requesters";
  public static final ScopeSettings NONE = new ScopeSettings(Map.of());

  /** The most events for a clock, which is far more than any search can finish. */
  private static final int MOST_EVENTS = 20;

  /**
   * A dummy type that has a clock, a timer and a local action, so that every setting applies to it.
   */
  private interface WithAllOptions extends Clocked, Timed<Object> {
    @LocalAction
    @SuppressWarnings("unused") // It is found by its annotation.
    void act(Network<Object> network);
  }

  /**
   * Returns a problem of this kind that accepts every setting that any class of the kind accepts.
   */
  public static Problem widestOf(ProblemKind kind) {
    return kind.problemFor(WithAllOptions.class, /* readsTime= */ true);
  }

  public static boolean applies(String name, Problem problem) {
    return switch (name) {
      case NETWORK -> !problem.offersMessages();
      case REQUESTERS -> problem.hasGrants();
      default ->
          Stream.of(Bound.values())
              .anyMatch(bound -> bound.label.equals(name) && problem.takes(bound));
    };
  }

  /**
   * Throws {@link IllegalArgumentException} if the scope contradicts itself. The message starts
   * with the setting's name.
   */
  public static void requirePossible(Scope scope) {
    if (scope.get(Bound.CRASHES) > scope.processes()) {
      throw new IllegalArgumentException(
          "crashes is more than the " + scope.processes() + " processes");
    }
  }

  /** Like {@link #requirePossible}, but also rejects a scope that is too large to search. */
  public static void requireSearchable(Scope scope, Problem problem) {
    requirePossible(scope);
    if (problem.takes(Bound.EVENTS)
        && Math.max(scope.get(Bound.EVENTS), scope.get(Bound.PHONE_CALLS)) > MOST_EVENTS) {
      throw new IllegalArgumentException(
          "events and --phone-calls are at most " + MOST_EVENTS + " for a clock");
    } else if (scope.processes() > EmbeddedEngine.MOST_PROCESSES) {
      throw new IllegalArgumentException(
          "processes is at most %s for an exhaustive search; `lamport simulate` takes up to %s"
              .formatted(EmbeddedEngine.MOST_PROCESSES, Bound.PROCESSES.most));
    }
  }

  /** Throws {@link IllegalArgumentException} if a requester does not exist in the largest scope. */
  public static void requireExisting(Requesters requesters, int mostProcesses) {
    if (requesters.highestNamed() >= mostProcesses) {
      throw new IllegalArgumentException(
          "requesters names P%d, but the largest scope that is searched ends at P%d"
              .formatted(requesters.highestNamed(), mostProcesses - 1));
    }
  }

  /** The most processes of a scope that the default plan searches. */
  public static int largestByDefault(Problem problem) {
    return problem.widerScopes(problem.smallest()).stream()
        .mapToInt(Scope::processes)
        .max()
        .orElse(problem.smallest().processes());
  }

  static boolean isSize(String name) {
    return Stream.of(Bound.values())
        .anyMatch(bound -> bound.label.equals(name) && !bound.isFault());
  }

  /**
   * Returns whether any setting is a size. If so, one scope is searched instead of the default
   * plan.
   */
  public boolean namesASize() {
    return values.keySet().stream().anyMatch(ScopeSettings::isSize);
  }

  /**
   * Applies the settings to a scope, skipping those that do not apply, such as timeouts without a
   * timer.
   */
  public Scope applyTo(Scope base, Problem problem) {
    Scope scope = base;
    for (Map.Entry<String, String> setting : values.entrySet()) {
      if (applies(setting.getKey(), problem)) {
        scope = scope.with(setting.getKey(), setting.getValue());
      }
    }
    return scope;
  }

  /** Returns these settings, overridden by the others. */
  public ScopeSettings with(Map<String, String> others) {
    Map<String, String> all = new LinkedHashMap<>(values);
    all.putAll(others);
    return new ScopeSettings(all);
  }

  public ScopeSettings withoutSizes() {
    Map<String, String> rest = new LinkedHashMap<>(values);
    rest.keySet().removeIf(ScopeSettings::isSize);
    return new ScopeSettings(rest);
  }
}
