package lamport.course.exercise;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import lamport.checker.check.DefaultPlan;
import lamport.checker.check.Stage;
import lamport.checker.check.Stage.StageKind;
import lamport.checker.embedded.EmbeddedEngine;
import lamport.checker.engine.Limits;
import lamport.checker.load.ProtocolAnnotations;
import lamport.checker.load.Subject;
import lamport.problems.ProblemKind;
import lamport.semantics.Bound;
import lamport.semantics.Problem;
import lamport.semantics.Requirement;
import lamport.semantics.Scope;

/**
 * The scopes in which an exercise checks a protocol.
 *
 * @param shared the faults and the requesters of every scope
 * @param listed the scopes to search; none for the default plan
 * @param samples whether the default plan's sampled runs follow the listed scopes
 * @param sizes the numbers of processes that must be supported, in ascending order; empty for any
 * @param mustBreak for a student's invariant, a scope in which it has to be violated
 */
public record ExerciseScopes(
    ScopeSettings shared,
    List<ScopeSettings> listed,
    boolean samples,
    List<Integer> sizes,
    Map<Requirement, ScopeSettings> mustBreak) {

  /** Whether messages may overtake each other in some scope. */
  public boolean reorders() {
    return all().anyMatch(Scope::reorders);
  }

  boolean hasFaults() {
    return all().anyMatch(Scope::hasFaults);
  }

  private Stream<Scope> all() {
    Problem problem = ScopeSettings.widestOf(ProblemKind.MUTEX);
    return Stream.concat(Stream.of(shared), listed.stream())
        .map(one -> one.applyTo(Scope.smallest(), problem));
  }

  /** The first scope, or the base of the default plan. */
  public Scope first(Problem problem) {
    return (listed.isEmpty() ? shared : listed.get(0)).applyTo(problem.smallest(), problem);
  }

  /**
   * Returns the given scope with the network, faults and requesters of the exercise's first scope.
   */
  public Scope faultsIn(Scope sized, Problem problem) {
    return (listed.isEmpty() ? shared : listed.get(0)).withoutSizes().applyTo(sized, problem);
  }

  /**
   * Returns the stages of the check. They do not depend on the engine, so neither does the grade.
   *
   * @param limits the limits on each listed scope
   */
  public List<Stage> stagesFor(Subject subject, ProtocolAnnotations declared, Limits limits) {
    Problem problem = subject.problem();
    List<Stage> stages = new ArrayList<>();
    listedFor(problem)
        .forEach(one -> stages.add(Stage.required(one, new EmbeddedEngine(), limits)));
    Scope base = withCommonFaults(problem);
    // Listed scopes fix the number of early timeouts, even if they do not mention it.
    Set<String> fixed = new HashSet<>(shared.values().keySet());
    if (!listed.isEmpty()) {
      fixed.add(Bound.TIMEOUTS.label);
    }
    new DefaultPlan(subject, declared, base, fixed, EmbeddedEngine.DEFAULT_LIMITS, 1)
        .stages(/* isSlow= */ false).stream()
            .filter(stage -> listed.isEmpty() || (samples && stage.kind() == StageKind.SAMPLED))
            .forEach(stages::add);
    return stages;
  }

  /**
   * Returns the base scope for sampled runs. It has only the faults that all listed scopes have.
   */
  private Scope withCommonFaults(Problem problem) {
    Scope base = shared.applyTo(problem.smallest(), problem);
    List<Scope> scopes = listedFor(problem);
    if (scopes.isEmpty()) {
      return base;
    }
    for (Bound bound : Bound.values()) {
      int least = scopes.stream().mapToInt(scope -> scope.get(bound)).min().orElseThrow();
      base = bound.isFault() ? base.with(bound, least) : base;
    }
    return base.with(
        ScopeSettings.NETWORK, scopes.stream().allMatch(Scope::reorders) ? "reorder" : "fifo");
  }

  List<Scope> listedFor(Problem problem) {
    // Two scopes may differ only in settings that do not apply to this protocol.
    return listed.stream().map(one -> one.applyTo(problem.smallest(), problem)).distinct().toList();
  }
}
