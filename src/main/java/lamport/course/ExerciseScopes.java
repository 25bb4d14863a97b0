package lamport.course;

import java.util.List;
import java.util.Map;
import lamport.semantics.Problem;
import lamport.semantics.Requirement;
import lamport.semantics.Scope;

/**
 * Where an exercise looks.
 *
 * @param shared the faults and the requesters of every scope
 * @param listed the scopes to search; none for the default plan
 * @param sizes the numbers of processes that must be supported, rising; none for any
 * @param mustBreak for a student's invariant, a scope in which it has to be violated
 */
public record ExerciseScopes(
    ScopeSettings shared,
    List<ScopeSettings> listed,
    List<Integer> sizes,
    Map<Requirement, ScopeSettings> mustBreak) {

  /** The first scope, or the base of the default plan. */
  public Scope first(Problem problem) {
    return (listed.isEmpty() ? shared : listed.get(0)).applyTo(problem.smallest(), problem);
  }

  /** A scope of the caller's size, with the network, faults and requesters of the first. */
  public Scope faultsIn(Scope sized, Problem problem) {
    return (listed.isEmpty() ? shared : listed.get(0)).withoutSizes().applyTo(sized, problem);
  }

  /** None for the default plan. */
  public List<Scope> listedFor(Problem problem) {
    // Two may differ only in what does not apply to this class.
    return listed.stream().map(one -> one.applyTo(problem.smallest(), problem)).distinct().toList();
  }
}
