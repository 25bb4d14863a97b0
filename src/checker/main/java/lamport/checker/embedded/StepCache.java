package lamport.checker.embedded;

import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicReferenceArray;
import lamport.checker.engine.Grants;
import lamport.checker.guard.GuardedProcess;
import lamport.semantics.Action;
import lamport.semantics.Action.NetworkEffect;
import lamport.semantics.Bound;
import lamport.semantics.Phase;
import lamport.semantics.Refusal;
import org.checkerframework.checker.nullness.qual.Nullable;

/**
 * Numbers the local states of one process, and caches the transition for each local state and
 * input.
 *
 * <p>To rule out deadlock, locks are taken in this order: the lock on the protocol's code, this
 * cache, and then the {@link MessageTable}.
 */
final class StepCache {
  /**
   * A local state's flags hold its phase in this many low bits, and above them a bit for each
   * enabled action.
   */
  static final int PHASE_BITS = 2;

  private static final int HELD_BACK = 1 << (PHASE_BITS + StepCode.MOST_ACTIONS);
  private static final int KNOWN = HELD_BACK << 1;

  private static final Phase[] PHASES = Phase.values();

  private final StepRunner runner;
  private final List<Action> actions;
  private final MessageTable messages;
  private final Grants grants;

  /** Whether any local state can be {@linkplain #isHeldBack held back}. */
  final boolean mayBeHeldBack;

  final NotesTable notes = new NotesTable();

  private final TransitionTable table = new TransitionTable();
  private final List<LocalState> locals = new ArrayList<>();
  private final Map<LocalState, LocalState> distinct = new ConcurrentHashMap<>();

  /** The inputs by their keys, so that all histories can share one object for each. */
  private final Map<Integer, StepInput> inputs = new ConcurrentHashMap<>();

  private volatile AtomicReferenceArray<@Nullable Object> objects = new AtomicReferenceArray<>(0);
  private volatile boolean isAcyclic = true;
  private long learnt;

  StepCache(StepRunner runner, Grants grants) {
    this.runner = runner;
    actions = runner.protocol.problem.actions;
    messages = runner.messages;
    this.grants = grants;
    mayBeHeldBack = runner.protocol.problem.refusableRequest() != null;
  }

  int phaseOrdinal(int local) {
    return flags(local) & ((1 << PHASE_BITS) - 1);
  }

  Phase phase(int local) {
    return PHASES[phaseOrdinal(local)];
  }

  /** A bit for each action, by its index, that the process itself has enabled. */
  int enabled(int local) {
    return (flags(local) & (HELD_BACK - 1)) >>> PHASE_BITS;
  }

  /** What the clock reads. */
  long time(int local) {
    return local(local).time;
  }

  boolean isHeldBack(int local) {
    return (flags(local) & HELD_BACK) != 0;
  }

  /** A process in a local state, for requirements to read. */
  Object object(int local) {
    AtomicReferenceArray<@Nullable Object> all = objects;
    Object made = local < all.length() ? all.get(local) : null;
    return made != null ? made : learnObject(local);
  }

  long start() {
    StepInput input = new StepInput(runner.protocol.problem.start, null);
    return transitionOf(null, input, runner.run(null, input));
  }

  /**
   * The transition for an input, given by its {@link StepInput#key}. The step is run if it is not
   * cached yet.
   */
  long transition(int local, int key) {
    long known = table.transition(local, key);
    return known != TransitionTable.UNKNOWN ? known : learn(local, key);
  }

  /**
   * Whether no step of this process so far can be part of a cycle. That is certain if each step
   * spends a budget, or raises the clock, or keeps the clock and moves on to a later phase.
   */
  boolean isAcyclic() {
    return isAcyclic;
  }

  /** How many transitions are remembered. */
  synchronized long learnt() {
    return learnt;
  }

  int size() {
    return locals.size();
  }

  /** How many steps it would take to replay every local state. */
  long replayCost() {
    return locals.stream().mapToLong(local -> local.history().length()).sum();
  }

  GuardedProcess replay(int local) {
    return runner.replay(local(local));
  }

  private int flags(int local) {
    int flags = table.flags(local);
    return flags != TransitionTable.UNKNOWN ? flags : flagsUnderLock(local);
  }

  private synchronized int flagsUnderLock(int local) {
    return table.flags(local);
  }

  private StepInput input(int key) {
    StepInput known = inputs.get(StepInput.spread(key));
    return known != null
        ? known
        : inputs.computeIfAbsent(
            StepInput.spread(key), absent -> StepInput.ofKey(key, runner.self, actions, messages));
  }

  private synchronized LocalState local(int number) {
    return locals.get(number);
  }

  private Object learnObject(int local) {
    Object process = runner.protocol.exclusively(() -> replay(local).process());
    synchronized (this) {
      if (local >= objects.length()) {
        AtomicReferenceArray<@Nullable Object> longer = new AtomicReferenceArray<>(2 * local + 1);
        for (int known = 0; known < objects.length(); known++) {
          longer.set(known, objects.get(known));
        }
        objects = longer;
      }
      objects.set(local, process);
    }
    return process;
  }

  /**
   * Runs a step and caches it. If two threads run the same step at once, the first result is kept.
   */
  private long learn(int number, int key) {
    StepInput input = input(key);
    LocalState local = local(number);
    long transition =
        runner.protocol.exclusively(() -> transitionOf(local, input, runner.run(local, input)));
    synchronized (this) {
      if (table.transition(number, key) == TransitionTable.UNKNOWN) {
        learnt++;
        table.remember(number, key, transition);
      }
      return table.transition(number, key);
    }
  }

  private long transitionOf(
      @Nullable LocalState before, StepInput input, StepRunner.@Nullable CompletedStep result) {
    if (result == null) {
      return LocalTransition.THREW;
    } else if (result.effect().isCut()) {
      return LocalTransition.CUT;
    }
    StepRunner.StepEffect effect = result.effect();
    grants.note(input.action, runner.self, effect.rounds());
    Bound budget = input.action.budget;
    boolean movesOn =
        before == null
            || (budget != null
                && runner.scope.limits(budget)
                && input.action.kind != NetworkEffect.TIMEOUT)
            || effect.time() > before.time
            || (effect.time() == before.time && effect.phase().compareTo(before.phase) > 0);
    if (!movesOn) {
      isAcyclic = false;
    }
    GuardedProcess process = result.process();
    LocalState after =
        new LocalState(
            effect.form(), effect.phase(), effect.rounds(), process.furtherState(), effect.time());
    LocalState same = distinct.get(after);
    if (same == null) {
      InputHistory history =
          extended(before == null ? InputHistory.EMPTY : before.history(), input, process);
      int flags = flagsOf(process, effect.time());
      probeQuestions(process, flags, effect.time());
      Object own = runner.protocol.problem.notesOf(process.process());
      int notesNumber =
          own == null
              ? NotesTable.NONE
              : notes.numberOf(own, runner.protocol.forms().ofProcess(own));
      same = add(after, history, flags, notesNumber);
    }
    return LocalTransition.of(same.number(), effect.sendList(), effect.labels());
  }

  /** Adds to a history the input that a process has just taken. */
  private static InputHistory extended(
      InputHistory history, StepInput input, GuardedProcess process) {
    if (process.forgetUnreachableSends()) {
      return history.then(input.keepingSent());
    }
    StepInput quicker = input.readyForReplay(process);
    return history.then(history.contains(quicker) ? input : quicker);
  }

  /** Returns the state, or an equal one that another thread has added in the meantime. */
  private synchronized LocalState add(
      LocalState state, InputHistory history, int flags, int notesNumber) {
    LocalState same = distinct.get(state);
    if (same != null) {
      return same;
    }
    state.enrol(table.add(flags), history);
    locals.add(state);
    notes.assign(state.number(), notesNumber);
    distinct.put(state, state);
    return state;
  }

  private int flagsOf(GuardedProcess process, long time) {
    // The step has already called time() once, without an audit. If that call wrote to a field,
    // this audited call reveals it.
    if (process.time() != time) {
      throw new Refusal("time() gives two answers in one state. It must change nothing.");
    }
    return flagsOf(process);
  }

  /** Asks the process's questions at the other times of day. The process is not used afterwards. */
  private void probeQuestions(GuardedProcess process, int flags, long time) {
    TimeProbe probe = runner.probe;
    if (probe != null && !process.takeReadings().isEmpty()) {
      probe.compare(
          runner.self,
          other -> {
            process.setWallClock(other);
            return flagsOf(process) == flags && process.time() == time;
          });
    }
  }

  private int flagsOf(GuardedProcess process) {
    int enabled = 0;
    for (int action = 0; action < actions.size(); action++) {
      enabled |= process.isEnabled(actions.get(action)) ? 1 << action : 0;
    }
    return KNOWN
        | (process.isHeldBack() ? HELD_BACK : 0)
        | (enabled << PHASE_BITS)
        | process.phase().ordinal();
  }
}
