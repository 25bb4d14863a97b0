package lamport.checker.engine;

import java.util.List;
import java.util.function.Predicate;
import lamport.checker.load.Subject;
import lamport.checker.replay.Run;
import lamport.semantics.Requirement;
import lamport.semantics.Scope;

/**
 * What an explorer is to look for.
 *
 * @param leadIn the scope, and the steps with which every run begins; usually there are no such
 *     steps
 * @param requirements the requirements to check. Exceptions are always looked for.
 * @param wantsDiagnosis whether to spend time on why a limit was reached
 * @param decisive the requirements whose violation ends the check
 */
public record Query(
    Subject subject,
    Run leadIn,
    List<Requirement> requirements,
    boolean wantsDiagnosis,
    Predicate<Requirement> decisive) {
  public Query(Subject subject, Scope scope, List<Requirement> requirements) {
    this(subject, Run.empty(scope), requirements, false, one -> false);
  }

  /** Whether a run for this requirement is a violation that ends the check. */
  public boolean isEndedBy(Requirement requirement) {
    return !requirement.isGoal() && decisive.test(requirement);
  }

  public Scope scope() {
    return leadIn.scope();
  }
}
