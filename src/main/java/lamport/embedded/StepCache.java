package lamport.embedded;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.IntSupplier;
import lamport.engine.Grants;
import lamport.guard.GuardedProcess;
import lamport.heap.CanonicalForm;
import lamport.specs.Bound;
import lamport.specs.Phase;
import lamport.specs.Refusal;
import lamport.specs.Replicated;
import lamport.specs.Scope;
import lamport.specs.Step;
import lamport.specs.Step.Kind;
import org.checkerframework.checker.nullness.qual.Nullable;

/** One process's local states by number, and the outcome of each input in each of them. */
final class StepCache {
  static final int WAITS = 1;
  static final int HOLDS = 2;
  static final int CRASHED = 4;

  /** Idle, with a round left. */
  static final int MAY_REQUEST = 8;

  /** Waiting, and {@code mayEnter} says yes or throws. */
  static final int MAY_ENTER = 16;

  private static final int ENTRY_THROWS = 32;

  /** A replica has the number of its view above its flags. */
  private static final int VIEW_SHIFT = 6;

  private static final Kind[] KINDS = Kind.values();

  private record Key(CanonicalForm form, Phase phase, int rounds) {}

  private record Local(InputHistory history, Phase phase, int rounds) {}

  private final StepRunner runner;
  private final int self;
  private final Scope scope;
  private final MessageTable letters;
  private final boolean hasStatics;

  private final Grants grants;
  private final LocalRows rows = new LocalRows();
  private final List<Local> locals = new ArrayList<>();
  private final Map<Key, Integer> numbers = new HashMap<>();
  private boolean timeAlwaysRises = true;
  private long learnt;

  StepCache(StepRunner runner, int self, Scope scope, MessageTable letters, Grants grants) {
    this.runner = runner;
    this.self = self;
    this.scope = scope;
    this.letters = letters;
    hasStatics = runner.protocol.hasStatics();

    this.grants = grants;
  }

  int flags(int local) {
    return rows.flags(local);
  }

  int[] view(int local) {
    return letters.views.get(flags(local) >>> VIEW_SHIFT);
  }

  long start() {
    StepRunner.Result result = runner.run(null, Input.START);
    long outcome = outcomeOf(null, Input.START, result);
    if (PackedStep.has(outcome, PackedStep.CUT)) {
      throw new Refusal("P" + self + "'s clock starts above max-clock. Raise that bound.");
    }
    return outcome;
  }

  /** A step that takes no message. */
  long act(int local, Kind kind) {
    return outcome(local, kind.ordinal());
  }

  long receive(int local, int from, int letter) {
    return outcome(local, (letter + 1) * 16 + from);
  }

  /** If so, no run can return to a state, since nothing else can be done without a budget. */
  boolean timeAlwaysRises() {
    return timeAlwaysRises;
  }

  /** How many outcomes are remembered. */
  synchronized long learnt() {
    return learnt;
  }

  int size() {
    return locals.size();
  }

  /** The steps that it takes to revive every local state. */
  long revivalCost() {
    return locals.stream().mapToLong(local -> local.history.length()).sum();
  }

  GuardedProcess revive(int local) {
    return runner.revive(locals.get(local).history);
  }

  private long outcome(int local, int input) {
    long known = rows.outcome(local, input);
    return known != Memo.UNKNOWN ? known : learn(local, input);
  }

  private long learn(int local, int code) {
    if (!hasStatics) {
      return learnNow(local, code);
    }
    // A static field may be scratch space within a step, and then no two steps may overlap.
    synchronized (letters) {
      return learnNow(local, code);
    }
  }

  /** The code runs outside the lock. Should two threads run one step, the first is remembered. */
  private long learnNow(int number, int code) {
    Input input =
        code < 16
            ? new Input(KINDS[code], Step.NOBODY, null)
            : new Input(Kind.DELIVER, code % 16, letters.get(code / 16 - 1));
    Local local;
    synchronized (this) {
      local = locals.get(number);
    }
    boolean runsCode = input.kind() != Kind.ENTER && input.kind() != Kind.CRASH;
    StepRunner.Result result = runsCode ? runner.run(local.history, input) : null;
    synchronized (this) {
      if (rows.outcome(number, code) == Memo.UNKNOWN) {
        learnt++;
        rows.remember(
            number, code, runsCode ? outcomeOf(local, input, result) : enterOrCrash(number, input));
      }
      return rows.outcome(number, code);
    }
  }

  private long enterOrCrash(int number, Input input) {
    if (input.kind() == Kind.CRASH) {
      return changePhase(number, Phase.CRASHED, CRASHED);
    } else if ((flags(number) & ENTRY_THROWS) != 0) {
      return PackedStep.deadEnd(PackedStep.THREW);
    }
    grants.granted(self, locals.get(number).rounds);
    return changePhase(number, Phase.HOLDING, HOLDS);
  }

  /** A step in which no code of the protocol runs. */
  private long changePhase(int number, Phase phase, int flag) {
    Local local = locals.get(number);
    int view = flags(number) >>> VIEW_SHIFT << VIEW_SHIFT;
    return PackedStep.of(
        numberOf(new Local(local.history, phase, local.rounds), () -> view | flag), 0, 0);
  }

  private long outcomeOf(@Nullable Local before, Input input, StepRunner.@Nullable Result result) {
    if (result == null) {
      return PackedStep.deadEnd(PackedStep.THREW);
    }
    StepRunner.Effect effect = result.effect();
    if (scope.limits(Bound.MAX_CLOCK) && effect.time() > scope.get(Bound.MAX_CLOCK)) {
      return PackedStep.deadEnd(PackedStep.CUT);
    }
    Phase phase = before != null ? before.phase : effect.holds() ? Phase.HOLDING : Phase.IDLE;
    int rounds = before == null ? 0 : before.rounds;
    if (input.kind() == Kind.REQUEST) {
      phase = result.process() instanceof Replicated ? Phase.IDLE : Phase.WAITING;
      rounds += scope.limits(Bound.ROUNDS) ? 1 : 0;
      grants.requested(self, rounds);
    } else if (input.kind() == Kind.RELEASE) {
      phase = Phase.IDLE;
    }
    timeAlwaysRises &= before == null || effect.time() > before.history.time();
    InputHistory history =
        InputHistory.after(
            before == null ? null : before.history, input, effect.form(), effect.time());
    Local after = new Local(history, phase, rounds);
    return PackedStep.of(
        numberOf(after, () -> flagsOf(after, result.process())),
        letters.numberOf(effect.sends()),
        effect.breaksClock() ? PackedStep.BREAKS_CLOCK : 0);
  }

  private int numberOf(Local local, IntSupplier flagsIfNew) {
    Key key = new Key(local.history.form(), local.phase, local.rounds);
    Integer known = numbers.get(key);
    if (known != null) {
      return known;
    }
    int number = rows.add(flagsIfNew.getAsInt());
    locals.add(local);
    numbers.put(key, number);
    return number;
  }

  private int flagsOf(Local local, GuardedProcess process) {
    auditClock(process, local.history);
    int view = process instanceof Replicated replica ? letters.views.numberOf(replica.view()) : 0;
    return (view << VIEW_SHIFT)
        | switch (local.phase) {
          case IDLE -> local.rounds < scope.get(Bound.ROUNDS) ? MAY_REQUEST : 0;
          case WAITING -> WAITS | entryFlags(process);
          case HOLDING -> HOLDS;
          case CRASHED -> CRASHED;
        };
  }

  /** The step has read the clock once, after its form was taken. A write then shows now. */
  private static void auditClock(GuardedProcess process, InputHistory history) {
    if (StepRunner.timeOf(process) != history.time()) {
      throw new Refusal("time() gives two answers in one state. It must change nothing.");
    }
  }

  private static int entryFlags(GuardedProcess process) {
    try {
      return process.mayEnter() ? MAY_ENTER : 0;
    } catch (Refusal | OutOfMemoryError e) {
      throw e;
    } catch (Throwable e) {
      return MAY_ENTER | ENTRY_THROWS;
    }
  }
}
