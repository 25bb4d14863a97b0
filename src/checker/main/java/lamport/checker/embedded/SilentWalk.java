package lamport.checker.embedded;

import lamport.checker.embedded.Moves.Move;
import lamport.checker.search.Successors;
import lamport.semantics.Scope;

/**
 * Finds one process's steps in the graph of {@link LazyDelivery}, by a depth-first walk over its
 * silent receipts. It modifies the state vector on the way and restores it afterwards. It is not
 * thread-safe.
 */
final class SilentWalk {
  // A "waker" is the sender whose newest message wakes a sleeping process, or one of these.
  static final int AWAKE = -1;
  static final int ASLEEP = -2;

  /** The process is asleep, but the states in which it comes to rest are to be stored. */
  static final int DRAINING = -3;

  /**
   * After this many silent receipts, the next is treated as not silent. That is sound, since it
   * only stores more states.
   */
  private static final int MOST_RECEIPTS = Successors.LONGEST - 1;

  private final int processes;
  private final StepCache[] caches;
  private final ChannelTable[] channels;
  private final int firstChannel;
  private final CausalPasts pasts;
  private final Moves moves;
  private final Move receipt;
  private final StepGenerator generator;
  private final boolean reorders;
  private final SeenInboxes seen;

  // The receipts on the way to the present state.
  private final long[] steps = new long[MOST_RECEIPTS];
  private final int[] locals = new int[MOST_RECEIPTS];
  private final int[] rests = new int[MOST_RECEIPTS];

  /**
   * How many of those receipts have been added to the {@link Successors}. They are added only when
   * needed, since most lead to no step.
   */
  private int written;

  /** A bit for each action other than the receipt that the budgets allow. */
  private int allowed;

  private int p;
  private boolean canRest;

  SilentWalk(VectorReader tables, Moves moves, Move receipt, StepGenerator generator, Scope scope) {
    processes = scope.processes();
    caches = tables.caches;
    channels = tables.channels;
    firstChannel = tables.slots.firstChannel;
    pasts = tables.pasts;
    this.moves = moves;
    this.receipt = receipt;
    this.generator = generator;
    reorders = scope.reorders();
    seen = new SeenInboxes(processes, firstChannel);
  }

  /** Call it before the walks from a state. */
  void startFrom(int[] state) {
    allowed = moves.withRoom(state) & ~(1 << receipt.index());
  }

  /**
   * Adds those steps of a process that are not asleep. Returns whether silent receipts can bring it
   * to rest, with no incoming message and no fair local step left.
   */
  boolean of(int[] state, int process, int waker, Successors out) {
    p = process;
    canRest = false;
    seen.clear();
    visit(state, senders(state, process), waker, 0, 0, out);
    return canRest;
  }

  /** A bit for each process that has a message on its way to this one. */
  int senders(int[] state, int to) {
    int senders = 0;
    for (int from = 0; from < processes; from++) {
      senders |= (-state[firstChannel + from * processes + to] >>> 31) << from;
    }
    return senders;
  }

  /**
   * Visits the state after {@code length} silent receipts. The hash covers the changes to the
   * channels since the walk began.
   */
  private void visit(int[] state, int senders, int waker, int length, int hash, Successors out) {
    int enabled = caches[p].enabled(state[p]);
    boolean isAtRest = (senders | (enabled & moves.fairLocal)) == 0;
    canRest |= isAtRest;
    if (waker == AWAKE && (enabled & allowed & ~moves.onMessages) != 0) {
      write(length, out);
      generator.act(state, enabled & allowed & ~moves.onMessages, p, out);
    } else if (waker == DRAINING && isAtRest) {
      write(length, out);
      out.storeOrigin();
    }
    for (int left = senders; left != 0; left &= left - 1) {
      int from = Integer.numberOfTrailingZeros(left);
      int channel = from * processes + p;
      int slot = firstChannel + channel;
      int content = state[slot];
      for (int position = 0, choices = reorders ? channels[channel].length(content) : 1;
          position < choices;
          position++) {
        long taken = channels[channel].take(content, position);
        int rest = ChannelTable.restOf(taken);
        int next = waker == from && rest == IntSequences.EMPTY ? AWAKE : waker;
        long step = StepCode.of(receipt.index(), p, from, position, ChannelTable.messageOf(taken));
        long transition = generator.transitionOn(state[p], receipt, from, p, taken);
        boolean isSilent = LocalTransition.isSilent(transition) && length < MOST_RECEIPTS;
        if (next == AWAKE && (!isSilent || (allowed & moves.onMessages) != 0)) {
          write(length, out);
          takeByFaults(state, from, position, out);
          if (!isSilent) {
            generator.take(state, receipt, step, taken, transition, out);
          }
        }
        if (isSilent) {
          steps[length] = step;
          locals[length] = LocalTransition.local(transition);
          rests[length] = rest;
          pass(
              state,
              slot,
              senders & ~(((rest - 1) >>> 31) << from),
              next,
              length,
              hash + SeenInboxes.hashOf(from, rest - content),
              out);
        }
      }
    }
  }

  /**
   * Applies the receipt stored at index {@code length}, walks on from there, and then undoes it.
   */
  private void pass(
      int[] state, int slot, int senders, int waker, int length, int hash, Successors out) {
    int local = state[p];
    int content = state[slot];
    state[p] = locals[length];
    state[slot] = rests[length];
    // On FIFO channels, two paths can reach the same state only after at least two receipts.
    if ((length == 0 && !reorders) || seen.add(state, p, hash)) {
      // The causal past need not be updated here: write() does that in the successors.
      visit(state, senders, waker, length + 1, hash, out);

      if (written > length) {
        out.goBack();
        written = length;
      }
    }
    state[slot] = content;
    state[p] = local;
  }

  private void takeByFaults(int[] state, int from, int position, Successors out) {
    for (int left = allowed & moves.onMessages; left != 0; left &= left - 1) {
      generator.take(state, moves.all[Integer.numberOfTrailingZeros(left)], from, p, position, out);
    }
  }

  /**
   * Adds the receipts so far to the successors, so that the next steps start from the current
   * state.
   */
  private void write(int length, Successors out) {
    for (; written < length; written++) {
      long step = steps[written];
      out.add(step, 0);
      out.set(p, locals[written]);
      out.set(firstChannel + StepCode.peer(step) * processes + p, rests[written]);
      pasts.learn(out, p, StepCode.message(step));
      out.passThrough();
    }
  }
}
