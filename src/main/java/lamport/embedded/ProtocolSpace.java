package lamport.embedded;

import static lamport.embedded.StepCache.CRASHED;
import static lamport.embedded.StepCache.HOLDS;
import static lamport.embedded.StepCache.MAY_ENTER;
import static lamport.embedded.StepCache.MAY_REQUEST;
import static lamport.embedded.StepCache.WAITS;
import static lamport.specs.Step.NOBODY;

import java.util.Arrays;
import java.util.Set;
import java.util.stream.IntStream;
import lamport.search.FairSpace;
import lamport.search.Successors;
import lamport.specs.Bound;
import lamport.specs.Property;
import lamport.specs.Scope;
import lamport.specs.Step;
import lamport.specs.Step.Kind;

/** The runs of a scope as a graph of vectors. Only table lookups happen here. */
final class ProtocolSpace implements FairSpace {
  private final int processes;
  private final StepCache[] locals;
  private final ChannelTable[] channels;
  private final IntSequences sendLists;
  private final Slots slots;
  private final CausalPasts pasts;
  private final boolean reorders;
  private final boolean hasFaults;
  private final boolean replicated;

  /** Whether steps can leave the scope, and a verdict on progress needs to know of them. */
  private final boolean marksCuts;

  private int[] initial;

  ProtocolSpace(
      Scope scope,
      Set<Property> properties,
      boolean replicated,
      StepCache[] locals,
      MessageTable letters) {
    boolean keepsOrder = properties.contains(Property.II);
    marksCuts = scope.limits(Bound.MAX_CLOCK) && Property.livenessIn(properties) != null;
    this.replicated = replicated;
    processes = scope.processes();
    this.locals = locals;
    ChannelTable[] tables = new ChannelTable[processes * processes];
    Arrays.setAll(tables, channel -> new ChannelTable());
    channels = tables;
    sendLists = letters.sendLists;
    slots = new Slots(scope, keepsOrder);
    reorders = scope.reorders();
    hasFaults =
        scope.get(Bound.PHONE_CALLS)
                + scope.get(Bound.LOSE)
                + scope.get(Bound.DUPLICATE)
                + scope.get(Bound.CRASHES)
            > 0;
    pasts = new CausalPasts(slots, tables, keepsOrder ? processes : 0);
    initial = new int[slots.width];
  }

  /** Starts the processes. Returns false if one of them throws. */
  boolean start() {
    long[] outcomes = new long[processes];
    for (int p = 0; p < processes; p++) {
      outcomes[p] = locals[p].start();
      if (PackedStep.has(outcomes[p], PackedStep.THREW)) {
        return false;
      }
    }
    int[] nobodyHasCrashed = initial;
    initial =
        Successors.build(
            slots.width,
            start ->
                IntStream.range(0, processes)
                    .forEach(p -> post(nobodyHasCrashed, start, p, outcomes[p], NOBODY)));
    return true;
  }

  /** Makes the state after an enabled step the one that searches start from. */
  void moveStart(Step step) {
    initial = Successors.after(this, initial, code -> StepCode.decode(code).equals(step));
  }

  @Override
  public int[] initial() {
    return initial.clone();
  }

  @Override
  public long localSteps() {
    return Arrays.stream(locals).mapToLong(StepCache::learnt).sum();
  }

  /** What each channel can hold, at {@code from * processes + to}. */
  ChannelTable[] channels() {
    return channels;
  }

  @Override
  public int inspect(int[] state) {
    int anyones = 0;
    int marks = 0;
    for (int p = 0; p < processes; p++) {
      int flags = locals[p].flags(state[p]);
      marks |= (anyones & flags & HOLDS) != 0 ? Labels.TWO_HOLDERS : 0;
      anyones |= flags;
    }
    if (replicated) {
      marks |= Replicas.marks(locals, state);
      anyones |= waiters(state) == 0 ? 0 : WAITS;
    }
    int owed = anyones & (HOLDS | MAY_ENTER);
    for (int slot = slots.firstChannel; slot < slots.firstNote; slot++) {
      owed |= state[slot];
    }
    return marks | ((anyones & WAITS) == 0 ? 0 : owed == 0 ? Labels.DEADLOCK : Labels.UNDER_WAY);
  }

  @Override
  public void expand(int[] state, Successors out) {
    if (marksCuts && waiters(state) == 0) {
      // A step that leaves the scope is marked only while somebody waits.
      out.dropHints();
    }
    for (int p = SleepSets.firstAwake(out.hint()); p < processes; p++) {
      int flags = locals[p].flags(state[p]);
      if ((flags & HOLDS) != 0) {
        act(state, Kind.RELEASE, p, NOBODY, 0, out);
      } else if ((flags & MAY_ENTER) != 0) {
        enter(state, p, out);
      } else if ((flags & MAY_REQUEST) != 0 && slots.hasLeft(state, Bound.REQUESTS)) {
        request(state, p, out);
      }
    }
    takeMessages(state, Kind.DELIVER, out.hint(), out);
    if (slots.hasLeft(state, Bound.APP_MESSAGES)) {
      contactOthers(state, Kind.APP_SEND, out.hint(), out);
    }
    if (hasFaults) {
      addFaults(state, out);
    }
  }

  @Override
  public void normalize(Successors next) {
    for (int channel = 0; reorders && channel < channels.length; channel++) {
      int slot = slots.firstChannel + channel;
      next.set(slot, channels[channel].sort(next.get(slot)));
    }
  }

  @Override
  public int waiters(int[] state) {
    if (replicated) {
      return Replicas.laggards(locals, state);
    }
    int waiters = 0;
    for (int p = 0; p < processes; p++) {
      waiters |= (locals[p].flags(state[p]) & WAITS) << p;
    }
    return waiters;
  }

  @Override
  public long duty(long step) {
    return StepCode.duty(step, reorders);
  }

  private void addFaults(int[] state, Successors out) {
    if (slots.hasLeft(state, Bound.PHONE_CALLS)) {
      contactOthers(state, Kind.PHONE_CALL, 0, out);
    }
    if (slots.hasLeft(state, Bound.LOSE)) {
      takeMessages(state, Kind.LOSE, 0, out);
    }
    if (slots.hasLeft(state, Bound.DUPLICATE)) {
      takeMessages(state, Kind.DUPLICATE, 0, out);
    }
    for (int p = 0; p < processes && slots.hasLeft(state, Bound.CRASHES); p++) {
      if ((locals[p].flags(state[p]) & (HOLDS | CRASHED)) == 0) {
        act(state, Kind.CRASH, p, NOBODY, 0, out);
        slots.spend(out, Bound.CRASHES);
        for (int from = 0; from < processes; from++) {
          out.set(slots.firstChannel + from * processes + p, IntSequences.EMPTY);
        }
      }
    }
  }

  private void request(int[] state, int p, Successors out) {
    long outcome = locals[p].act(state[p], Kind.REQUEST);
    if (add(state, StepCode.of(Kind.REQUEST, p, NOBODY), p, outcome, 0, out)) {
      slots.spend(out, Bound.REQUESTS);
      pasts.request(out, p);
      post(state, out, p, outcome, NOBODY);
    }
  }

  private void enter(int[] state, int p, Successors out) {
    if (act(state, Kind.ENTER, p, NOBODY, pasts.overtakes(state, p) ? Labels.OVERTAKES : 0, out)) {
      pasts.grant(state, out, p);
    }
  }

  private void contactOthers(int[] state, Kind kind, int hint, Successors out) {
    for (int from = SleepSets.firstAwake(hint); from < processes; from++) {
      for (int to = 0; to < processes; to++) {
        if (to == from || hasCrashed(state, from) || hasCrashed(state, to)) {
          continue;
        }
        if (kind == Kind.PHONE_CALL) {
          out.add(StepCode.of(kind, from, to), 0);
          slots.spend(out, Bound.PHONE_CALLS);
          pasts.learn(out, to, pasts.of(out, from));
        } else if (act(state, kind, from, to, 0, out)) {
          slots.spend(out, Bound.APP_MESSAGES);
        }
      }
    }
  }

  private void takeMessages(int[] state, Kind kind, int hint, Successors out) {
    for (int from = 0; from < processes; from++) {
      int first = slots.firstChannel + from * processes;
      // A mask, since whether a channel is empty is a branch that no processor can predict.
      int busy = 0;
      for (int to = 0; to < processes; to++) {
        busy |= (-state[first + to] >>> 31) << to;
      }
      for (busy &= SleepSets.receivers(hint, from); busy != 0; busy &= busy - 1) {
        int to = Integer.numberOfTrailingZeros(busy);
        int choices = reorders ? channels[from * processes + to].length(state[first + to]) : 1;
        int position = 0;
        do {
          take(state, kind, from, to, position, out);
        } while (++position < choices);
      }
    }
  }

  private void take(int[] state, Kind kind, int from, int to, int position, Successors out) {
    int channel = from * processes + to;
    int slot = slots.firstChannel + channel;
    long taken = channels[channel].take(state[slot], position);
    int envelope = (int) (taken >>> 32);
    long outcome =
        kind == Kind.LOSE
            ? PackedStep.of(state[to], IntSequences.EMPTY, 0)
            : locals[to].receive(state[to], from, pasts.letter(envelope));
    if (!add(state, StepCode.of(kind, to, from, position, envelope), to, outcome, 0, out)) {
      return;
    }
    if (kind != Kind.DUPLICATE) {
      out.change(slot, state[slot], (int) taken);
    }
    if (kind != Kind.DELIVER) {
      slots.spend(out, kind == Kind.LOSE ? Bound.LOSE : Bound.DUPLICATE);
    }
    if (kind != Kind.LOSE) {
      pasts.learn(out, to, envelope);
      post(state, out, to, outcome, NOBODY);
    }
  }

  /** A step with no bookkeeping before its sends. Returns whether it has a target. */
  private boolean act(int[] state, Kind kind, int p, int peer, int marks, Successors out) {
    long outcome = locals[p].act(state[p], kind);
    boolean hasTarget = add(state, StepCode.of(kind, p, peer), p, outcome, marks, out);
    if (hasTarget) {
      post(state, out, p, outcome, peer);
    }
    return hasTarget;
  }

  private boolean add(int[] state, long step, int p, long outcome, int marks, Successors out) {
    if (PackedStep.has(outcome, PackedStep.THREW | PackedStep.CUT)) {
      boolean waitedFor = marksCuts && StepCode.kind(step).isOwed() && waiters(state) != 0;
      boolean threw = PackedStep.has(outcome, PackedStep.THREW);
      out.addDeadEnd(step, threw ? Labels.THROWS : waitedFor ? Labels.OWED_STEP_CUT : 0);
      return false;
    }
    out.add(
        step, marks | (PackedStep.has(outcome, PackedStep.BREAKS_CLOCK) ? Labels.BREAKS_CLOCK : 0));
    out.change(p, state[p], PackedStep.local(outcome));
    return true;
  }

  /** Ends a process's step: sends its messages, and leaves its hint. */
  private void post(int[] state, Successors next, int from, long outcome, int openAddressee) {
    if (PackedStep.sendList(outcome) == IntSequences.EMPTY) {
      next.leaveHint(SleepSets.hint(from, 0));
      return;
    }
    int[] sends = sendLists.get(PackedStep.sendList(outcome));
    int past = pasts.of(next, from);
    int woken = 0;
    for (int i = 0; i < sends.length; i += 2) {
      int to = sends[i] == NOBODY ? openAddressee : sends[i];
      if (!hasCrashed(state, to)) {
        int channel = from * processes + to;
        int slot = slots.firstChannel + channel;
        int content = next.get(slot);
        next.change(
            slot, content, channels[channel].append(content, pasts.envelope(sends[i + 1], past)));
        woken |= reorders || content == IntSequences.EMPTY ? 1 << to : 0;
      }
    }
    next.leaveHint(SleepSets.hint(from, woken));
  }

  private boolean hasCrashed(int[] state, int p) {
    return hasFaults && (locals[p].flags(state[p]) & CRASHED) != 0;
  }
}
