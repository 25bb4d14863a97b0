package lamport.course.exercise;

import java.util.LinkedHashMap;
import java.util.Map;
import java.util.stream.Stream;
import lamport.checker.embedded.EmbeddedEngine;
import lamport.model.Clocked;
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

  /** Far past what any search can finish. */
  private static final int MOST_EVENTS = 20;

  /** Stands for a class to which every setting of its kind applies. */
  private interface WithAllOptions extends Clocked, Timed<Object> {}

  /** The problem that takes every setting which some class of the kind takes. */
  public static Problem widestOf(ProblemKind kind) {
    return kind.problemFor(WithAllOptions.class);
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

  /** Throws {@link IllegalArgumentException}, whose message starts with the setting's name. */
  public static void requirePossible(Scope scope) {
    if (scope.get(Bound.CRASHES) > scope.processes()) {
      throw new IllegalArgumentException(
          "crashes is more than the " + scope.processes() + " processes");
    }
  }

  /** The same for an exhaustive search. */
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

  /** Throws likewise if a process is named that none of the searched scopes has. */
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

  /** If so, one scope is searched in place of the default plan. */
  public boolean namesASize() {
    return values.keySet().stream().anyMatch(ScopeSettings::isSize);
  }

  /** Passes over those that mean nothing to the problem, such as timeouts without a timer. */
  public Scope applyTo(Scope base, Problem problem) {
    Scope scope = base;
    for (Map.Entry<String, String> setting : values.entrySet()) {
      if (applies(setting.getKey(), problem)) {
        scope = scope.with(setting.getKey(), setting.getValue());
      }
    }
    return scope;
  }

  /** The others win. */
  public ScopeSettings with(Map<String, String> others) {
    Map<String, String> all = new LinkedHashMap<>(values);
    all.putAll(others);
    return new ScopeSettings(all);
  }

  ScopeSettings withoutSizes() {
    Map<String, String> rest = new LinkedHashMap<>(values);
    rest.keySet().removeIf(ScopeSettings::isSize);
    return new ScopeSettings(rest);
  }
}
