package lamport.problems.replication;

import java.util.List;
import lamport.semantics.Explanation;
import lamport.semantics.History;
import lamport.semantics.State;
import lamport.semantics.StateInvariant;
import lamport.semantics.Violation;
import org.checkerframework.checker.nullness.qual.Nullable;

/** All replicas apply the commands in one order. */
/*@ invariant (\forall int p, q; isPrefix(log(p), log(q)) || isPrefix(log(q), log(p))); @*/
final class SameOrder extends StateInvariant {
  SameOrder() {
    super("same-order", "The same order everywhere", "all apply the commands in one order");
  }

  /** Logs that all agree with the longest agree with each other. */
  @Override
  public @Nullable Violation check(State state) {
    int longest = 0;
    for (int p = 1; p < state.processes(); p++) {
      if (diverge(state, p, longest)) {
        return new Violation(this, history -> explainLogs(history));
      }
      longest = applied(state, p).length > applied(state, longest).length ? p : longest;
    }
    return null;
  }

  private Explanation explainLogs(History history) {
    int actor = history.event(history.length()).process;
    int other = 0;
    while (!diverge(history.state, actor, other)) {
      other++;
    }
    int itsLast = history.latest(other, step -> !history.facts(step).isEmpty());
    String sentence =
        Replication.applied(history, actor) + ", but " + Replication.applied(history, other) + ".";
    return explain(history, sentence, List.of(itsLast, history.length()))
        .comparing(itsLast, history.length());
  }

  private static boolean diverge(State state, int p, int q) {
    CommandId[] one = applied(state, p);
    CommandId[] other = applied(state, q);
    for (int place = 0; place < one.length && place < other.length; place++) {
      if (!one[place].isSameAs(other[place])) {
        return true;
      }
    }
    return false;
  }

  private static CommandId[] applied(State state, int process) {
    return LoggingReplica.of(state, process).log().applied;
  }
}
