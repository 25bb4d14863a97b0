package lamport.problems.broadcast;

import java.util.List;
import lamport.semantics.Explanation;
import lamport.semantics.History;
import lamport.semantics.State;
import lamport.semantics.StateInvariant;
import lamport.semantics.Violation;
import org.checkerframework.checker.nullness.qual.Nullable;

/** Of any two processes, what one has delivered is the beginning of what the other has. */
final class SameOrder extends StateInvariant {
  SameOrder() {
    super("same-order", "The same order everywhere", "all deliver the commands in one order");
  }

  /** Logs that all agree with the longest agree with each other. */
  @Override
  public @Nullable Violation check(State state) {
    int longest = 0;
    for (int p = 1; p < state.processes(); p++) {
      if (diverge(state, p, longest)) {
        return new Violation(this, history -> explainLogs(history));
      }
      longest = log(state, p).length > log(state, longest).length ? p : longest;
    }
    return null;
  }

  @Override
  public boolean isOptional() {
    return true;
  }

  private Explanation explainLogs(History history) {
    int actor = history.event(history.length()).process;
    int other = 0;
    while (!diverge(history.state, actor, other)) {
      other++;
    }
    int itsLast = history.latest(other, step -> !history.facts(step).isEmpty());
    String sentence =
        Broadcast.delivered(history, actor) + ", but " + Broadcast.delivered(history, other) + ".";
    return explain(history, sentence, List.of(itsLast, history.length()))
        .comparing(itsLast, history.length());
  }

  private static boolean diverge(State state, int p, int q) {
    int[] one = log(state, p);
    int[] other = log(state, q);
    for (int place = 0; place < one.length && place < other.length; place++) {
      if (one[place] != other[place]) {
        return true;
      }
    }
    return false;
  }

  private static int[] log(State state, int process) {
    return Broadcaster.of(state, process).delivered;
  }
}
