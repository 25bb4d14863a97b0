package lamport.checker.embedded;

import static lamport.semantics.Step.NOBODY;

import lamport.checker.embedded.Moves.Move;
import lamport.checker.engine.Labels;
import lamport.checker.search.Successors;
import lamport.semantics.Action.NetworkEffect;
import lamport.semantics.Bound;
import lamport.semantics.Phase;
import lamport.semantics.Scope;
import lamport.specs.RequestOrder;
import org.checkerframework.checker.nullness.qual.Nullable;

/**
 * Generates the steps from a state's vector, with their targets. It only looks things up; the
 * {@link StepCache} runs the protocol's code when a step is new.
 */
final class StepGenerator {
  private final int processes;
  private final StepCache[] caches;
  private final ChannelTable[] channels;
  private final IntSequences sendLists;
  private final Slots slots;
  private final Moves moves;
  private final CausalPasts pasts;
  private final @Nullable Tally tally;
  private final StateLabels stateLabels;
  private final int overtakes;
  private final boolean reorders;
  private final boolean isLazy;

  /** Whether steps can leave the scope, and a verdict on liveness needs to know of them. */
  private final boolean labelsCuts;

  /**
   * @param tables gives access to the tables that all parts of a space share
   * @param isLazy whether the sleep sets are for {@link LazyDelivery}
   */
  StepGenerator(
      VectorReader tables,
      Moves moves,
      @Nullable Tally tally,
      StateLabels stateLabels,
      Labels labels,
      Scope scope,
      boolean isLazy) {
    this.isLazy = isLazy;
    processes = scope.processes();
    caches = tables.caches;
    channels = tables.channels;
    sendLists = tables.messages.sendLists;
    slots = tables.slots;
    pasts = tables.pasts;
    this.moves = moves;
    this.tally = tally;
    this.stateLabels = stateLabels;
    overtakes = labels.of(RequestOrder.INSTANCE);
    reorders = scope.reorders();
    labelsCuts = scope.limits(Bound.MAX_CLOCK) && stateLabels.watchesLiveness;
  }

  void expand(int[] state, Successors out) {
    if (labelsCuts && stateLabels.waiters(state) == 0) {
      // A step that leaves the scope is labelled only while somebody waits. Nobody waits here, so a
      // step that slept in the next state could lose its label.
      out.dropSleepSets();
    }
    for (int p = SleepSets.firstAwake(out.sleepSet()); p < processes; p++) {
      actLocally(state, p, out);
    }
    for (Move move : moves.others) {
      if (move.kind() == NetworkEffect.TIMEOUT) {
        timeOut(state, move, out);
      } else if (move.budget().hasRoom(state)) {
        if (move.kind().takesMessage()) {
          takeMessages(state, move, out);
        } else if (move.kind().contactsPeer()) {
          contactPeers(state, move, out);
        } else {
          for (int p = 0; p < processes; p++) {
            crash(state, move, p, out);
          }
        }
      }
    }
  }

  /**
   * Adds one process's steps for a mask of actions. They must be enabled, and must take no message.
   */
  void act(int[] state, int actions, int p, Successors out) {
    for (int left = actions; left != 0; left &= left - 1) {
      Move move = moves.all[Integer.numberOfTrailingZeros(left)];
      switch (move.kind()) {
        case LOCAL -> act(state, move, p, NOBODY, out);
        case CRASH -> crash(state, move, p, out);
        default -> contactPeers(state, move, p, out);
      }
    }
  }

  private void actLocally(int[] state, int p, Successors out) {
    for (int own = caches[p].enabled(state[p]) & moves.local; own != 0; own &= own - 1) {
      Move move = moves.all[Integer.numberOfTrailingZeros(own)];
      if (move.budget().hasRoom(state)) {
        act(state, move, p, NOBODY, out);
      }
    }
  }

  /**
   * Whether a fair step is enabled. Timeouts count as fair if their bits are set in the given mask.
   */
  boolean hasFairStep(int[] state, int timeouts) {
    int fair = 0;
    for (int slot = slots.firstChannel; moves.deliversFairly && slot < slots.firstNote; slot++) {
      fair |= state[slot];
    }
    for (int p = 0; fair == 0 && p < processes; p++) {
      fair = caches[p].enabled(state[p]) & (moves.fairLocal | timeouts);
    }
    return fair != 0;
  }

  private void act(int[] state, Move move, int p, int peer, Successors out) {
    long transition = caches[p].transition(state[p], move.index());
    boolean grantsRequest = move.action().grants();
    int broken = grantsRequest && pasts.overtakes(state, p) ? overtakes : 0;
    if (add(state, move, StepCode.of(move.index(), p, peer), p, transition, broken, out)) {
      if (move.action().startsRound) {
        pasts.request(out, p);
      } else if (grantsRequest) {
        pasts.grant(state, out, p);
      }
      out.leaveSleepSet(SleepSets.after(p, send(state, out, p, transition, peer)));
    }
  }

  private void contactPeers(int[] state, Move move, Successors out) {
    boolean isCall = move.kind() == NetworkEffect.CALL;
    if (isCall && !slots.budget(move.action().endsWith).hasRoom(state)) {
      return;
    }
    for (int from = isCall ? 0 : SleepSets.firstAwake(out.sleepSet()); from < processes; from++) {
      contactPeers(state, move, from, out);
    }
  }

  private void contactPeers(int[] state, Move move, int from, Successors out) {
    for (int to = 0; to < processes && enables(state, from, move); to++) {
      if (to == from || hasCrashed(state, to)) {
        continue;
      }
      if (move.kind() == NetworkEffect.CALL) {
        call(state, move, from, to, out);
      } else {
        act(state, move, from, to, out);
      }
    }
  }

  private void call(int[] state, Move move, int from, int to, Successors out) {
    long own = caches[from].transition(state[from], move.index());
    int[] told = sendLists.get(LocalTransition.sendList(own));
    long answer =
        told.length == 0
            ? LocalTransition.of(state[to], IntSequences.EMPTY, 0)
            : caches[to].transition(state[to], StepInput.key(move.index(), from, told[1]));
    long transition = LocalTransition.hasTarget(answer) ? own : answer;
    if (add(state, move, StepCode.of(move.index(), from, to), from, transition, 0, out)) {
      out.change(to, state[to], LocalTransition.local(answer));
      pasts.learn(out, to, pasts.of(out, from));
    }
  }

  private void crash(int[] state, Move move, int p, Successors out) {
    long step = StepCode.of(move.index(), p, NOBODY);
    if (enables(state, p, move)
        && add(state, move, step, p, caches[p].transition(state[p], move.index()), 0, out)) {
      for (int from = 0; from < processes; from++) {
        out.set(slots.firstChannel + from * processes + p, IntSequences.EMPTY);
      }
    }
  }

  private void timeOut(int[] state, Move move, Successors out) {
    boolean isFree = !hasFairStep(state, 0);
    Move taken =
        isFree ? new Move(move.action(), move.index(), move.kind(), slots.budget(null)) : move;
    for (int p = 0; p < processes; p++) {
      long step = StepCode.of(move.index(), p, NOBODY);
      if (!enables(state, p, move)) {
        continue;
      } else if (!taken.budget().hasRoom(state)) {
        // The budget is spent, but the timer is still enabled: a loop that never fires it is
        // unfair.
        out.addDeadEnd(step, 0);
        continue;
      }
      long transition = caches[p].transition(state[p], move.index());
      if (add(state, taken, step, p, transition, 0, out)) {
        send(state, out, p, transition, NOBODY);
      }
    }
  }

  private void takeMessages(int[] state, Move move, Successors out) {
    int sleepSet = out.sleepSet();
    for (int from = 0; from < processes; from++) {
      int first = slots.firstChannel + from * processes;
      // The non-empty channels are gathered in a mask without branching, because the processor
      // could not predict such a branch.
      int busy = 0;
      for (int to = 0; to < processes; to++) {
        busy |= (-state[first + to] >>> 31) << to;
      }
      for (busy &= SleepSets.awakeReceivers(sleepSet, from); busy != 0; busy &= busy - 1) {
        int to = Integer.numberOfTrailingZeros(busy);
        int choices = reorders ? channels[from * processes + to].length(state[first + to]) : 1;
        int position = 0;
        do {
          take(state, move, from, to, position, out);
        } while (++position < choices);
      }
    }
  }

  /**
   * Adds a step that takes a message. On a reordering network {@code choice} is its position. On a
   * FIFO channel it is 0, and the action decides whether the oldest or the newest message is taken.
   */
  void take(int[] state, Move move, int from, int to, int choice, Successors out) {
    int channel = from * processes + to;
    int position = choice;
    if (move.action().followsCrash) {
      if (!hasCrashed(state, from)) {
        return;
      }
      position =
          reorders ? choice : channels[channel].length(state[slots.firstChannel + channel]) - 1;
    }
    long taken = channels[channel].take(state[slots.firstChannel + channel], position);
    long transition = transitionOn(state[to], move, from, to, taken);
    take(
        state,
        move,
        StepCode.of(move.index(), to, from, position, ChannelTable.messageOf(taken)),
        taken,
        transition,
        out);
  }

  /** What a process does with a message that is {@linkplain ChannelTable#take taken}. */
  long transitionOn(int local, Move move, int from, int to, long taken) {
    return move.kind() == NetworkEffect.LOSE
        ? LocalTransition.of(local, IntSequences.EMPTY, 0)
        : caches[to].transition(
            local,
            StepInput.key(move.index(), from, pasts.contentOf(ChannelTable.messageOf(taken))));
  }

  void take(int[] state, Move move, long step, long taken, long transition, Successors out) {
    int to = StepCode.process(step);
    int slot = slots.firstChannel + StepCode.peer(step) * processes + to;
    if (add(state, move, step, to, transition, 0, out)) {
      if (move.kind() != NetworkEffect.RECEIVE_COPY) {
        out.change(slot, state[slot], ChannelTable.restOf(taken));
      }
      pasts.learn(out, to, move.kind() == NetworkEffect.LOSE ? 0 : ChannelTable.messageOf(taken));
      out.leaveSleepSet(SleepSets.after(to, send(state, out, to, transition, NOBODY)));
    }
  }

  /** Adds a step, with its process's new local state. Returns whether it has a target. */
  private boolean add(
      int[] state, Move move, long step, int p, long transition, int broken, Successors out) {
    if (!LocalTransition.hasTarget(transition)) {
      boolean waitedFor = labelsCuts && move.action().isFair && stateLabels.waiters(state) != 0;
      out.addDeadEnd(
          step,
          transition == LocalTransition.THREW
              ? Labels.THROWS
              : waitedFor ? Labels.FAIR_STEP_CUT : 0);
      return false;
    }
    out.add(step, broken | LocalTransition.labels(transition));
    out.change(p, state[p], LocalTransition.local(transition));
    move.budget().spend(out);
    if (tally != null) {
      tally.note(state, move.action(), p, sendLists.get(LocalTransition.sendList(transition)), out);
    }
    return true;
  }

  /** Sends a step's messages. Returns whom they wake, as {@link SleepSets#after} takes it. */
  int send(int[] state, Successors next, int from, long transition, int peer) {
    if (LocalTransition.sendList(transition) == IntSequences.EMPTY) {
      return 0;
    }
    int[] sends = sendLists.get(LocalTransition.sendList(transition));
    int past = pasts.of(next, from);
    int newReceivers = 0;
    for (int i = 0; i < sends.length; i += 2) {
      int to = sends[i] == NOBODY ? peer : sends[i];
      if (!hasCrashed(state, to)) {
        int channel = from * processes + to;
        int slot = slots.firstChannel + channel;
        int content = next.get(slot);
        next.change(
            slot, content, channels[channel].append(content, pasts.pack(sends[i + 1], past)));
        boolean isSecond = isLazy && (newReceivers & (1 << to)) != 0;
        newReceivers |=
            isSecond
                ? SleepSets.EVERYBODY
                : isLazy || reorders || content == IntSequences.EMPTY ? 1 << to : 0;
      }
    }
    return newReceivers;
  }

  private boolean enables(int[] state, int p, Move move) {
    return (caches[p].enabled(state[p]) & (1 << move.index())) != 0;
  }

  private boolean hasCrashed(int[] state, int p) {
    return moves.mayCrash && caches[p].phase(state[p]) == Phase.CRASHED;
  }
}
