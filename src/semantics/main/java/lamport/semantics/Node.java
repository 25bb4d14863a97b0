package lamport.semantics;

import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import lamport.model.Network;
import lamport.semantics.runtime.Jml;
import lamport.semantics.runtime.TimeOfDay;
import org.checkerframework.checker.nullness.qual.Nullable;

/**
 * One process with its phase. Every engine runs a process's code through this class, and in no
 * other way. The tool's guards override the protected methods.
 */
public class Node {
  private final Protocol protocol;
  private final int self;
  private final int processes;
  private final int mostRounds;
  private final int maxClock;
  private final boolean isClocked;
  private final boolean hasContracts;

  /** The request action if it has a precondition, so that the process can refuse to request. */
  private final @Nullable Action refusable;

  /**
   * Whether the scope requires this process to be able to request. Any other process must be able
   * to once it has made its first request.
   */
  private final boolean isRequester;

  /**
   * The highest value that {@code rounds} takes. Unbounded rounds are not counted, so that they add
   * no states. The exception is the first request, where {@link #isHeldBack} depends on it.
   */
  private final int mostCounted;

  private @Nullable Object process;
  Phase phase = Phase.IDLE;
  private int rounds;

  /**
   * How often each action was taken, by its index. It is null unless there are several kinds of
   * request.
   */
  private final int @Nullable [] roundsByAction;

  /** Null unless the protocol reads the time of day. */
  private @Nullable WallClock wallClock;

  /** How often the present step has read the time of day. */
  private int readings;

  /**
   * Makes a node without a process. Its first step must be the problem's start, which constructs
   * one.
   */
  public Node(Protocol protocol, int self, Scope scope) {
    this.protocol = protocol;
    this.self = self;
    processes = scope.processes();
    mostRounds = scope.get(Bound.ROUNDS);
    maxClock = scope.get(Bound.MAX_CLOCK);
    isClocked = protocol.isClocked();
    hasContracts = protocol.hasContracts();
    refusable = protocol.problem.refusableRequest();
    roundsByAction =
        protocol.problem.kindsOfRequest() > 1 ? new int[protocol.problem.actions.size()] : null;
    wallClock = protocol.problem.readsTime ? WallClock.atStart(self, scope) : null;
    isRequester = scope.requesters().contain(self);
    mostCounted =
        mostRounds != Scope.UNBOUNDED ? mostRounds : refusable != null && !isRequester ? 1 : 0;
  }

  /** False until the constructor has returned. */
  public final boolean exists() {
    return process != null;
  }

  public final Object process() {
    Object existing = process;
    if (existing == null) {
      throw new IllegalStateException("P" + self + " has not started");
    }
    return existing;
  }

  public final Phase phase() {
    return phase;
  }

  /** The most requests of one kind that it has made; at most 1 where rounds are unbounded. */
  public final int rounds() {
    return rounds;
  }

  /**
   * The part of the node's state that most problems lack: its requests by kind, and its time of
   * day.
   */
  public final List<Object> furtherState() {
    if (roundsByAction == null && wallClock == null) {
      return List.of();
    }
    return List.of(Arrays.toString(roundsByAction), Optional.ofNullable(wallClock));
  }

  /** Sets the time of day, to find out what the process would do at another time. */
  public final void setWallClock(WallClock other) {
    wallClock = other;
  }

  /** Returns what the process's clock reads, or 0 if it has none. */
  public final long time() {
    return isClocked ? readClock() : 0;
  }

  /**
   * Whether the process's phase, rounds and precondition allow an action. If the precondition
   * throws, the action counts as enabled, so that taking the step reports the exception.
   */
  public final boolean isEnabled(Action action) {
    if ((action.phases & phase.bit) == 0
        || (action.startsRound && roundsOf(action) >= mostRounds)) {
      return false;
    }
    try {
      return meetsPrecondition(action);
    } catch (Refusal | OutOfMemoryError e) {
      throw e;
    } catch (Throwable e) {
      return true;
    }
  }

  /** See {@link State#isHeldBack}. */
  public final boolean isHeldBack() {
    return refusable != null
        && (isRequester || rounds > 0)
        && phase == Phase.IDLE
        && rounds < mostRounds
        && !isEnabled(refusable);
  }

  /**
   * Runs this process's part of an enabled step. If the event threw or was cut, the node must not
   * be used again.
   */
  public final Event take(Step step, @Nullable MessageInTransit taken) {
    Event event = new Event(self, step, taken, process == null, phase);
    if (hasContracts) {
      Jml.takeFailure();
    }
    try {
      run(event);
    } catch (Refusal | OutOfMemoryError e) {
      throw e;
    } catch (Throwable e) {
      // If a static initializer threw, its exception says more than the wrapper.
      event.thrown = e instanceof LinkageError && e.getCause() != null ? e.getCause() : e;
    }
    if (hasContracts) {
      judgeContracts(event);
    }
    event.phaseAfter = phase;
    event.rounds = rounds;
    event.isCut = event.timeAfter > maxClock && maxClock != Scope.UNBOUNDED && event.thrown == null;
    if (event.isCut && event.isStart) {
      throw new Refusal("P" + self + "'s clock starts above max-clock. Raise that bound.");
    }
    return event;
  }

  /**
   * Repeats a step that has been checked before, only to reach the state after it. Nothing is
   * checked, and the sends are discarded.
   */
  public final void repeat(Action action, @Nullable MessageInTransit taken) {
    if (hasContracts) {
      Jml.setPaused(true);
    }
    boolean isStart = !exists();
    if (isStart) {
      process = construct(self, processes);
    }
    apply(action, taken, Outbox.DISCARDING, isStart);
    if (hasContracts) {
      Jml.setPaused(false);
    }
  }

  /** Copies the state of another node of the same process, including the process's object. */
  final void copyFrom(Node other, UnaryOperator<Object> copier) {
    process = copier.apply(other.process());
    phase = other.phase;
    rounds = other.rounds;
    wallClock = other.wallClock;
    if (roundsByAction != null && other.roundsByAction != null) {
      System.arraycopy(other.roundsByAction, 0, roundsByAction, 0, roundsByAction.length);
    }
  }

  /**
   * Calls a query method of the process, which must change nothing. {@code name} is that method's
   * name.
   */
  public boolean ask(String name, Predicate<Object> question) {
    return wallClock == null
        ? question.test(process())
        : betweenSteps(() -> question.test(process()));
  }

  protected Object construct(int id, int processes) {
    return protocol.problem.enclose(newOwn(), id, processes);
  }

  /** Returns the process as a restart leaves it, before it starts again. */
  protected Object reconstruct() {
    Object old = Objects.requireNonNull(protocol.problem.ownPartOf(process()));
    Object own = newOwn();
    DurableFields.write(own, protocol.handOver(DurableFields.read(old), old, own));
    return protocol.problem.replaceOwn(process(), own);
  }

  protected @Nullable Object call(
      Action.Code code, int from, @Nullable Object message, Network<@Nullable Object> network) {
    return wallClock == null
        ? code.run(process(), from, message, network)
        : this.<@Nullable Object>inStep(() -> code.run(process(), from, message, network));
  }

  protected long readClock() {
    return wallClock == null
        ? protocol.problem.time(process())
        : betweenSteps(() -> protocol.problem.time(process()));
  }

  /** Gives the process's code its time of day. */
  protected long readTimeOfDay(boolean isInStep) {
    return Objects.requireNonNull(wallClock).reading(isInStep ? readings++ : readings);
  }

  private <T> T inStep(Supplier<T> code) {
    return TimeOfDay.from(() -> readTimeOfDay(true), code);
  }

  private <T> T betweenSteps(Supplier<T> question) {
    return TimeOfDay.from(() -> readTimeOfDay(false), question);
  }

  private Object newOwn() {
    return wallClock == null
        ? protocol.construct(self, processes)
        : inStep(() -> protocol.construct(self, processes));
  }

  private int roundsOf(Action action) {
    return roundsByAction == null
        ? rounds
        : roundsByAction[protocol.problem.actions.indexOf(action)];
  }

  private void countRound(Action action) {
    int made = Math.min(roundsOf(action) + 1, mostCounted);
    rounds = Math.max(rounds, made);
    if (roundsByAction != null) {
      roundsByAction[protocol.problem.actions.indexOf(action)] = made;
    }
  }

  /**
   * Records the first JML clause that was false in a step. The query methods, such as {@code
   * mayEnter}, are called here too. They are not steps, so a false clause in one is charged to the
   * step before it.
   */
  private void judgeContracts(Event event) {
    if (event.thrown == null) {
      for (Action action : protocol.problem.actions) {
        isEnabled(action);
      }
      protocol.problem.askFurtherQuestions(this);
      Object own = Objects.requireNonNull(protocol.problem.ownPartOf(process()));
      if (Jml.hasInvariants(own)) {
        ask("invariant", enclosing -> Jml.checkInvariants(own));
      }
    }
    event.falseClause = Jml.takeFailure();
  }

  private void run(Event event) {
    Action action = event.step.action;
    if (event.isStart) {
      process = construct(self, processes);
    }
    event.timeBefore = time();
    if (event.taken == null && !meetsPrecondition(action)) {
      throw new Refusal(
          action.preconditionName + "() gave two answers in one state. It must change nothing.");
    }
    Outbox outbox = new Outbox(protocol, this, processes, event);
    Object forPeer = apply(action, event.taken, outbox, event.isStart);
    outbox.close();
    event.timeAfter = time();
    if (forPeer != null) {
      MessageInTransit message = new MessageInTransit(self, event.step.peer, true, forPeer);
      event.addSends(new Event.Send(message, event.timeAfter));
    }
  }

  private @Nullable Object apply(
      Action action,
      @Nullable MessageInTransit taken,
      Network<@Nullable Object> network,
      boolean isStart) {
    phase = action.next == null ? phase : action.next;
    if (action.startsRound) {
      countRound(action);
    }
    Action.Code code = taken == null ? action.effect : action.handler;
    boolean restarts = action.budget == Bound.RESTARTS;
    if (restarts) {
      process = reconstruct();
      code = protocol.problem.start.effect;
    }
    Object forPeer = null;
    if (code != null && taken == null) {
      forPeer = call(code, Step.NOBODY, null, network);
    } else if (code != null && taken != null) {
      call(
          code,
          taken.from,
          taken.isApplication ? taken.content : protocol.copy(taken.content),
          network);
    }
    WallClock before = wallClock;
    if (before != null && action.kind != Action.NetworkEffect.LOSE) {
      wallClock = before.after(action);
      readings = 0;
    }
    phase = isStart || restarts ? protocol.problem.initialPhase(this) : phase;
    return forPeer;
  }

  private boolean meetsPrecondition(Action action) {
    return action.precondition == null || ask(action.preconditionName, action.precondition);
  }
}
