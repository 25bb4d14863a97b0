package lamport.problems.replication;

import java.util.List;
import lamport.semantics.Explanation;
import lamport.semantics.History;
import lamport.semantics.State;
import lamport.semantics.StateInvariant;
import lamport.semantics.Violation;
import org.checkerframework.checker.nullness.qual.Nullable;

/** No replica applies a command ahead of one that happened before it. */
/*@ invariant (\forall Command a, b; happenedBefore(a, b);
@     (\forall int p; applied(p, b); appliedBefore(p, a, b)));
@*/
final class CausalOrder extends StateInvariant {
  CausalOrder() {
    super("causal-order", "Causal order", "that order follows happened-before");
  }

  @Override
  public @Nullable Violation check(State state) {
    for (int p = 0; p < state.processes(); p++) {
      int process = p;
      if (LoggingReplica.of(state, process).log().premature != null) {
        return new Violation(this, history -> explainLog(history, process));
      }
    }
    return null;
  }

  private Explanation explainLog(History history, int process) {
    String lacking = ", without a command that happened before the last.";
    return explain(
        history, Replication.applied(history, process) + lacking, List.of(history.length()));
  }
}
