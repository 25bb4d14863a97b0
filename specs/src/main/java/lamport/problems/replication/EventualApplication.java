package lamport.problems.replication;

import lamport.semantics.Explanation;
import lamport.semantics.History;
import lamport.semantics.Liveness;
import lamport.semantics.Phase;
import lamport.semantics.State;

/** Every replica that does not crash applies every command. */
/*@ invariant (\forall Command a; (\forall int p; !crashes(p); eventually(applied(p, a)))); @*/
final class EventualApplication extends Liveness {
  EventualApplication() {
    super("progress", "Progress", "every command is applied");
  }

  @Override
  public boolean waits(State state, int process) {
    int issued = 0;
    for (int p = 0; p < state.processes(); p++) {
      issued += LoggingReplica.of(state, p).issued();
    }
    return state.phase(process) != Phase.CRASHED
        && LoggingReplica.of(state, process).log().applied.length < issued;
  }

  @Override
  protected Explanation explainDeadlock(History history, int waiter) {
    String cause = history.crashes() + "no message can arrive.";
    return explain(
        history,
        "P" + waiter + " never applies a command that was issued: " + cause,
        history.steps(step -> history.event(step).step.action.startsRound));
  }
}
