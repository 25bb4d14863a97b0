package lamport.checker.embedded;

import java.util.List;
import java.util.stream.Stream;
import lamport.checker.embedded.Moves.Move;
import lamport.checker.search.Successors;
import lamport.semantics.Action.NetworkEffect;
import lamport.semantics.Bound;
import lamport.semantics.Scope;

/**
 * A partial-order reduction: it generates a smaller graph that has the same violations at the same
 * depths.
 *
 * <p>The receipt of a message is <em>silent</em> if it sends nothing and violates nothing. One step
 * of the reduced graph consists of some silent receipts by one process, followed by any other step
 * of that process. The states in between are not stored.
 *
 * <p>A silent receipt commutes with any later step of another process. So every run can be
 * reordered into steps of the reduced graph, followed by a tail of silent receipts.
 * docs/internals.md explains why each kind of violation survives this. For a step that violates
 * something, {@link Successors} stores the state before it. To find deadlocks, this class stores
 * the states in which the tails end. Cycles are not preserved.
 *
 * <p>The reduction is unsound for synchronous calls and timeouts, which depend on what other
 * processes have received. It is also unsound with a bound on clocks or steps, which would cut off
 * different runs than in the full graph. {@link #suits} excludes these cases.
 *
 * <p>{@link SleepSets} still apply. A sleeping process that has just been sent one message takes
 * only those steps that include receiving that message.
 */
final class LazyDelivery {
  private final int processes;
  private final boolean mayCrash;
  private final boolean reorders;
  private final StateLabels stateLabels;
  private final SilentWalk walk;

  /** An instance is not thread-safe, so each thread needs its own. */
  LazyDelivery(
      VectorReader tables,
      Moves moves,
      StepGenerator generator,
      StateLabels stateLabels,
      Scope scope) {
    processes = scope.processes();
    mayCrash = moves.mayCrash;
    reorders = scope.reorders();
    this.stateLabels = stateLabels;
    walk = new SilentWalk(tables, moves, receiptsAmong(moves).get(0), generator, scope);
  }

  static boolean suits(Moves moves, Scope scope) {
    return !scope.limits(Bound.MAX_CLOCK)
        && !scope.limits(Bound.MAX_STEPS)
        && receiptsAmong(moves).size() == 1
        && Stream.of(moves.others)
            .noneMatch(
                move -> move.kind() == NetworkEffect.CALL || move.kind() == NetworkEffect.TIMEOUT);
  }

  void expand(int[] state, Successors out) {
    if (mayCrash) {
      // A crash never sleeps, but it may follow silent receipts of a process that does.
      out.dropSleepSets();
    }
    walk.startFrom(state);
    int last = SleepSets.firstAwake(out.sleepSet());
    int woken = SleepSets.awakeReceivers(out.sleepSet(), last);
    boolean canAllRest = stateLabels.watchesLiveness;
    for (int p = 0; p < processes; p++) {
      if ((woken & (1 << p)) != 0) {
        canAllRest &= walk.of(state, p, p >= last || reorders ? SilentWalk.AWAKE : last, out);
      }
    }
    if (canAllRest && stateLabels.mayWait(state)) {
      drainIfAllCanRest(state, woken, out);
    }
  }

  /**
   * Looks for a deadlock. If silent receipts can bring every process to rest, this stores the
   * states in which the first process with pending messages is at rest. {@code known} has a bit for
   * each process that is already known to be able to come to rest.
   */
  private void drainIfAllCanRest(int[] state, int known, Successors out) {
    for (int p = 0; p < processes; p++) {
      if ((known & (1 << p)) == 0 && !walk.of(state, p, SilentWalk.ASLEEP, out)) {
        return;
      }
    }
    for (int p = 0; p < processes; p++) {
      if (walk.senders(state, p) != 0) {
        walk.of(state, p, SilentWalk.DRAINING, out);
        return;
      }
    }
  }

  private static List<Move> receiptsAmong(Moves moves) {
    return Stream.of(moves.others)
        .filter(move -> move.kind() == NetworkEffect.RECEIVE && move.action().isFair)
        .toList();
  }
}
