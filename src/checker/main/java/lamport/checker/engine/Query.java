package lamport.checker.engine;

import java.util.List;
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
 */
public record Query(
    Subject subject, Run leadIn, List<Requirement> requirements, boolean wantsDiagnosis) {
  public Query(Subject subject, Scope scope, List<Requirement> requirements) {
    this(subject, Run.empty(scope), requirements, false);
  }

  public Scope scope() {
    return leadIn.scope();
  }
}
