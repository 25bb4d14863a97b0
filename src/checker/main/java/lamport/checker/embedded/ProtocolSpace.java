package lamport.checker.embedded;

import static lamport.semantics.Step.NOBODY;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import lamport.checker.engine.Grants;
import lamport.checker.engine.LabelledSpace;
import lamport.checker.engine.Labels;
import lamport.checker.guard.GuardedProtocol;
import lamport.checker.search.Successors;
import lamport.semantics.Action;
import lamport.semantics.Bound;
import lamport.semantics.Eventuality;
import lamport.semantics.HistoryInvariant;
import lamport.semantics.Requirement;
import lamport.semantics.Scope;
import lamport.semantics.Step;
import lamport.semantics.StepInvariant;
import lamport.specs.MessageBound;
import lamport.specs.OvertakingBound;
import lamport.specs.RequestOrder;
import org.checkerframework.checker.nullness.qual.Nullable;

/**
 * The state graph of a protocol within one scope. Each state is a vector of numbers, laid out by
 * {@link Slots}.
 */
final class ProtocolSpace implements LabelledSpace {
  private final Labels labels;
  final Grants grants = new Grants();
  final StepCache[] caches;

  /** What each channel can hold, at {@code from * processes + to}. */
  final ChannelTable[] channels;

  private final int processes;
  private final List<Action> actions;
  private final Moves moves;
  private final StepGenerator generator;
  private final Slots slots;

  final StateLabels stateLabels;

  private final boolean reorders;
  private final boolean boundsSteps;

  /** Whether neither the network nor the requirements depend on the order within a channel. */
  private final boolean sortsChannels;

  /** Null unless something is counted. */
  final @Nullable Tally tally;

  private final int tooManyMessages;
  private final double messagesPerRequest;

  private final int overtakenTooOften;
  private final int mostOvertaken;
  private int[] initial;

  private final Scope scope;
  private final VectorReader reader;
  private final ClockSum clockSum;

  ProtocolSpace(GuardedProtocol protocol, Scope scope, List<Requirement> requirements) {
    this(protocol, scope, requirements, null, null);
  }

  /** Unless {@code toCount} is given, the bounds among the requirements decide what is counted. */
  ProtocolSpace(
      GuardedProtocol protocol,
      Scope scope,
      List<Requirement> requirements,
      Tally.@Nullable WhatToCount toCount,
      @Nullable TimeProbe probe) {
    processes = scope.processes();
    actions = protocol.problem.actions;
    labels = labelsOf(requirements, processes);
    boolean keepsOrder = labels.of(RequestOrder.INSTANCE) != 0;
    MessageTable messages = new MessageTable();

    caches = new StepCache[processes];
    for (int p = 0; p < processes; p++) {
      caches[p] =
          new StepCache(new StepRunner(protocol, p, scope, labels, messages, probe), grants);
    }
    channels =
        Stream.generate(ChannelTable::new)
            .limit((long) processes * processes)
            .toArray(ChannelTable[]::new);
    MessageBound bound = firstOf(MessageBound.class, requirements);
    OvertakingBound overtaking = firstOf(OvertakingBound.class, requirements);
    overtakenTooOften = labels.of(overtaking);
    mostOvertaken = overtaking == null ? Integer.MAX_VALUE : overtaking.most(processes);
    tooManyMessages = labels.of(bound);
    messagesPerRequest = bound == null ? Double.POSITIVE_INFINITY : bound.perRequest(processes);
    Tally.WhatToCount counted =
        bound == null && overtaking == null
            ? toCount
            : new Tally.WhatToCount(
                bound == null ? 0 : bound.ceiling(protocol.problem, scope),
                overtaking == null ? 0 : mostOvertaken + 1);
    slots =
        new Slots(
            scope,
            actions,
            keepsOrder,
            counted == null ? 0 : counted.slots(processes),
            firstOf(Eventuality.class, requirements) != null);
    tally = counted == null ? null : new Tally(counted, slots.firstCounter, caches);
    clockSum = new ClockSum(caches, scope.get(Bound.PHONE_CALLS) > 0);
    moves = new Moves(actions, slots);
    CausalPasts pasts = new CausalPasts(slots, channels, keepsOrder ? processes : 0);

    reader = new VectorReader(caches, channels, slots, pasts, messages);
    stateLabels = new StateLabels(protocol, reader, requirements, labels);
    generator =
        new StepGenerator(reader, moves, tally, stateLabels, labels, scope, /* isLazy= */ false);
    this.scope = scope;
    reorders = scope.reorders();
    boundsSteps = scope.limits(Bound.MAX_STEPS);
    sortsChannels = reorders && requirements.stream().noneMatch(Requirement::readsChannels);

    initial = new int[slots.width];
  }

  /** Starts the processes. Returns false if one of them throws. */
  boolean start() {
    long[] starts = new long[processes];
    for (int p = 0; p < processes; p++) {
      starts[p] = caches[p].start();
      if (!LocalTransition.hasTarget(starts[p])) {
        return false;
      }
    }
    // Each process starts in its local state 0.
    int[] nobodyHasCrashed = initial;
    initial =
        Successors.build(
            slots.width,
            start ->
                IntStream.range(0, processes)
                    .forEach(p -> generator.send(nobodyHasCrashed, start, p, starts[p], NOBODY)));
    if (tally != null) {
      tally.start(initial);
    }
    stateLabels.obligations.start(initial);
    return true;
  }

  /** Takes an enabled step, and makes its target the initial state of later searches. */
  void moveStart(Step step) {
    initial = Successors.after(this, initial, code -> StepCode.decode(code, actions).equals(step));
  }

  /** Whether the reduction by {@link #lazyDelivery} is sound, judging by the states seen so far. */
  boolean isReducible() {
    return LazyDelivery.suits(moves, scope) && stateLabels.hasReadOnlyPhases() && !needsCycles();
  }

  /** Whether a verdict depends on the graph's cycles, judging by the states seen so far. */
  boolean needsCycles() {
    return stateLabels.watchesLiveness && !isAcyclic();
  }

  LazyDelivery lazyDelivery() {
    StepGenerator steps =
        new StepGenerator(reader, moves, tally, stateLabels, labels, scope, /* isLazy= */ true);
    return new LazyDelivery(reader, moves, steps, stateLabels, scope);
  }

  private static <T extends Requirement> @Nullable T firstOf(
      Class<T> type, List<Requirement> requirements) {
    for (Requirement requirement : requirements) {
      if (type.isInstance(requirement)) {
        return type.cast(requirement);
      }
    }
    return null;
  }

  private static Labels labelsOf(List<Requirement> requirements, int processes) {
    Labels labels = new Labels(requirements, processes);
    for (Requirement requirement : requirements) {
      if (requirement instanceof StepInvariant && labels.of(requirement) > LocalTransition.LABELS) {
        throw new IllegalArgumentException("there are too many step invariants for this engine");
      } else if (requirement instanceof HistoryInvariant
          && !(requirement instanceof RequestOrder
              || requirement instanceof MessageBound
              || requirement instanceof OvertakingBound)) {
        throw new IllegalArgumentException("this engine cannot keep the notes of " + requirement);
      }
    }
    return labels;
  }

  @Override
  public Labels labels() {
    return labels;
  }

  @Override
  public boolean isAcyclic() {
    return Arrays.stream(caches).allMatch(StepCache::isAcyclic);
  }

  @Override
  public Grants.Totals grants() {
    return grants.count();
  }

  @Override
  public List<Step> decode(List<Long> codes) {
    return codes.stream().map(code -> StepCode.decode(code, actions)).toList();
  }

  @Override
  public int[] initial() {
    return initial.clone();
  }

  @Override
  public long localSteps() {
    return Arrays.stream(caches).mapToLong(StepCache::learnt).sum();
  }

  @Override
  public int inspect(int[] state) {
    boolean isAtRest = stateLabels.watchesLiveness && isAtRest(state);
    int broken = stateLabels.of(state, isAtRest, boundsSteps);
    if (tally != null) {
      broken |=
          tally.sent(state) > messagesPerRequest * tally.requests(state) ? tooManyMessages : 0;
      broken |= tally.mostOvertaken(state) > mostOvertaken ? overtakenTooOften : 0;
    }
    return broken;
  }

  /** Whether no fair step is enabled, so that a run may stay in this state for ever. */
  boolean isAtRest(int[] state) {
    return !generator.hasFairStep(state, moves.timeouts);
  }

  @Override
  public void expand(int[] state, Successors out) {
    if (remembersOrder()) {
      out.dropSleepSets();
    }
    generator.expand(state, out);
    if (!stateLabels.obligations.isEmpty()) {
      stateLabels.obligations.follow(state, out);
    }
  }

  /**
   * Whether a state may depend on the order of two processes' steps, which rules out sleep sets.
   */
  boolean remembersOrder() {
    return (tally != null && tally.countsOvertaking()) || !stateLabels.obligations.isEmpty();
  }

  @Override
  public void normalize(Successors next) {
    for (int channel = 0; sortsChannels && channel < channels.length; channel++) {
      int slot = slots.firstChannel + channel;
      next.set(slot, channels[channel].sort(next.get(slot)));
    }
  }

  @Override
  public long progress(int[] state, Successors next) {
    return clockSum.ofStep(state, next);
  }

  @Override
  public int waiters(int[] state) {
    return stateLabels.waiters(state);
  }

  @Override
  public long fairnessClass(long step) {
    return moves.all[StepCode.action(step)].action().isFair
        ? StepCode.fairnessClass(step, reorders)
        : UNFAIR;
  }
}
