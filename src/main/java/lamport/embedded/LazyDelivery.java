package lamport.embedded;

import java.util.stream.Stream;
import lamport.embedded.Moves.Move;
import lamport.search.Successors;
import lamport.semantics.Action.Kind;
import lamport.semantics.Bound;
import lamport.semantics.Scope;

/**
 * Lists the steps of a smaller graph with the same labels at the same depths. A receipt is
 * <em>silent</em> if it sends nothing and has no label. A step here is some silent receipts of one
 * process, and then any other step of that process. The states in between are not stored.
 *
 * <p><b>Why nothing is lost.</b> A silent receipt changes only its process and the channels to it,
 * and keeps the phase. So it can swap places with any later step of another process: that step was
 * enabled before, does the same, has the same label, and leaves the receipt enabled. Move each as
 * late as it can go. Any run then becomes one of the same length and with the same end, which
 * consists of this graph's steps and a tail of silent receipts.
 *
 * <ul>
 *   <li>An invariant that reads only phases is broken before the tail already.
 *   <li>A step with a label needs only its own process's tail. {@link Successors} stores its
 *       source.
 *   <li>A deadlock needs all tails. Where each process can come to rest in silence, the first that
 *       has messages does so and is stored, and so on.
 *   <li>Cycles are not kept, so liveness needs a graph that has none.
 * </ul>
 *
 * <p>Calls and timeouts depend on what other processes have received, and a bound on clocks or
 * steps would cut other runs short than it does in the whole graph. {@link #suits} rules them out.
 *
 * <p>{@link SleepSets} hold for these steps too, with their lengths. A step of a process that has
 * just been sent one message is awake only if it gets as far as that message.
 */
final class LazyDelivery {
  // In place of the sender whose newest message wakes a process.
  private static final int AWAKE = -1;
  private static final int ASLEEP = -2;

  /** Asleep, and the states in which the process is at rest are to be stored. */
  private static final int DRAINING = -3;

  private final int processes;
  private final StepCache[] caches;
  private final ChannelTable[] channels;
  private final int firstChannel;
  private final CausalPasts pasts;
  private final Moves moves;
  private final Move receipt;
  private final Move[] others;
  private final StepGenerator generator;
  private final StateLabels stateLabels;
  private final boolean reorders;

  LazyDelivery(
      VectorReader tables,
      Moves moves,
      StepGenerator generator,
      StateLabels stateLabels,
      Scope scope) {
    processes = scope.processes();
    caches = tables.caches;
    channels = tables.channels;
    firstChannel = tables.slots.firstChannel;
    pasts = tables.pasts;
    this.moves = moves;
    Move delivery =
        Stream.of(moves.others).filter(LazyDelivery::delivers).findFirst().orElseThrow();
    receipt = delivery;
    others = Stream.of(moves.others).filter(move -> !delivers(move)).toArray(Move[]::new);
    this.generator = generator;
    this.stateLabels = stateLabels;
    reorders = scope.reorders();
  }

  static boolean suits(Moves moves, Scope scope) {
    return !scope.limits(Bound.MAX_CLOCK)
        && !scope.limits(Bound.MAX_STEPS)
        && Stream.of(moves.others).filter(LazyDelivery::delivers).count() == 1
        && Stream.of(moves.others)
            .noneMatch(move -> move.kind() == Kind.CALL || move.kind() == Kind.TIMEOUT);
  }

  private static boolean delivers(Move move) {
    return move.kind() == Kind.RECEIVE && move.action().isFair;
  }

  /** It changes the state as it goes, and leaves it as it was. */
  void expand(int[] state, Successors out) {
    if (moves.mayCrash) {
      out.dropSleepSets(); // A crash may follow the silent receipts of a process that would sleep.
    }
    int last = SleepSets.firstAwake(out.sleepSet());
    int woken = SleepSets.awakeReceivers(out.sleepSet(), last);
    boolean canAllRest = stateLabels.watchesLiveness;
    for (int p = 0; p < processes; p++) {
      if ((woken & (1 << p)) != 0) {
        canAllRest &= walk(state, p, p >= last || reorders ? AWAKE : last, 0, out);
      }
    }
    canAllRest = canAllRest && stateLabels.mayWait(state);
    for (int p = 0; canAllRest && p < last; p++) {
      canAllRest = (woken & (1 << p)) != 0 || walk(state, p, ASLEEP, 0, out);
    }
    for (int p = 0; canAllRest && p < processes; p++) {
      if (senders(state, p) != 0) {
        out.forgetPassed();
        walk(state, p, DRAINING, 0, out);
        return;
      }
    }
  }

  /**
   * Adds a process's steps from here and after more silent receipts. Returns whether it can come to
   * rest on the way, in a state that has not been passed through before.
   */
  private boolean walk(int[] state, int p, int waker, int length, Successors out) {
    boolean isAwake = waker == AWAKE;
    if (isAwake) {
      act(state, p, out);
    }
    int senders = senders(state, p);
    boolean canRest = senders == 0 && (caches[p].enabled(state[p]) & moves.fairLocal) == 0;
    if (canRest && waker == DRAINING) {
      out.storeOrigin();
    }
    for (; senders != 0; senders &= senders - 1) {
      int from = Integer.numberOfTrailingZeros(senders);
      int channel = from * processes + p;
      int choices = reorders ? channels[channel].length(state[firstChannel + channel]) : 1;
      int position = 0;
      do {
        canRest |= receive(state, from, p, position, waker, length, out);
      } while (++position < choices);
    }
    return canRest;
  }

  private void act(int[] state, int p, Successors out) {
    generator.actLocally(state, p, out);
    for (Move move : others) {
      if (move.kind() == Kind.SEND && move.budget().hasRoom(state)) {
        generator.contactPeers(state, move, p, out);
      } else if (move.kind() == Kind.CRASH && move.budget().hasRoom(state)) {
        generator.crash(state, move, p, out);
      }
    }
  }

  private boolean receive(
      int[] state, int from, int p, int position, int waker, int length, Successors out) {
    int channel = from * processes + p;
    int slot = firstChannel + channel;
    int content = state[slot];
    int local = state[p];
    long taken = channels[channel].take(content, position);
    int rest = ChannelTable.restOf(taken);
    int next = waker == from && rest == IntSequences.EMPTY ? AWAKE : waker;
    for (int i = 0; next == AWAKE && i < others.length; i++) {
      if (others[i].kind().takesMessage() && others[i].budget().hasRoom(state)) {
        generator.take(state, others[i], from, p, position, out);
      }
    }
    long transition = generator.transitionOn(local, receipt, from, p, taken);
    long step = StepCode.of(receipt.index(), p, from, position, ChannelTable.messageOf(taken));
    if (!LocalTransition.isSilent(transition) || length == Successors.LONGEST - 1) {
      if (next == AWAKE) {
        generator.take(state, receipt, step, taken, transition, out);
      }
      return false;
    }
    out.add(step, 0);
    out.change(p, local, LocalTransition.local(transition));
    out.change(slot, content, rest);
    pasts.learn(out, p, ChannelTable.messageOf(taken));
    if (!out.passThrough()) {
      return false;
    }
    state[p] = LocalTransition.local(transition);
    state[slot] = rest;
    int note = pasts.learn(state, p, ChannelTable.messageOf(taken));
    boolean canRest = walk(state, p, next, length + 1, out);
    pasts.restore(state, p, note);
    state[slot] = content;
    state[p] = local;
    out.goBack();
    return canRest;
  }

  /** A bit for each process that has a message on its way to this one. */
  private int senders(int[] state, int to) {
    int senders = 0;
    for (int from = 0; from < processes; from++) {
      senders |= (-state[firstChannel + from * processes + to] >>> 31) << from;
    }
    return senders;
  }
}
