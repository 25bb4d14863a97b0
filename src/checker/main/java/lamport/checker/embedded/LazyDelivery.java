package lamport.checker.embedded;

import java.util.List;
import java.util.stream.Stream;
import lamport.checker.embedded.Moves.Move;
import lamport.checker.search.Successors;
import lamport.semantics.Action.NetworkEffect;
import lamport.semantics.Bound;
import lamport.semantics.Scope;

/**
 * Lists the steps of a smaller graph with the same labels at the same depths. A receipt is
 * <em>silent</em> if it sends nothing and has no label. A step here is some silent receipts of one
 * process, and then any other step of that process. The states in between are not stored.
 *
 * <p>A silent receipt can swap places with any later step of another process, so every run has a
 * twin made of these steps and a tail of silent receipts. docs/architecture.md says why each kind
 * of violation survives that. For a step with a label, {@link Successors} stores its source. For a
 * deadlock the tails are stored here. Cycles are not kept.
 *
 * <p>Calls and timeouts depend on what other processes have received, and a bound on clocks or
 * steps would cut other runs short than it does in the whole graph. {@link #suits} rules them out.
 *
 * <p>{@link SleepSets} hold for these steps too, with their lengths. A step of a process that has
 * just been sent one message is awake only if it gets as far as that message.
 */
final class LazyDelivery {
  private final int processes;
  private final boolean mayCrash;
  private final boolean reorders;
  private final StateLabels stateLabels;
  private final SilentWalk walk;

  /** It is for one thread. */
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
      out.dropSleepSets(); // A crash may follow the silent receipts of a process that would sleep.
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

  /** Takes a bit for each process that is known to be able to. */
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
