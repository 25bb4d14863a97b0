package lamport.checker.simulate;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Predicate;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import lamport.checker.guard.GuardedProtocol;
import lamport.checker.heap.Copier;
import lamport.semantics.Action;
import lamport.semantics.Action.NetworkEffect;
import lamport.semantics.Bound;
import lamport.semantics.Event;
import lamport.semantics.Liveness;
import lamport.semantics.MessageInTransit;
import lamport.semantics.Phase;
import lamport.semantics.Protocol;
import lamport.semantics.Requirement;
import lamport.semantics.Scope;
import lamport.semantics.StarvationMonitor;
import lamport.semantics.Step;
import lamport.semantics.Violation;
import lamport.semantics.World;
import org.checkerframework.checker.nullness.qual.Nullable;

/** A {@link World} for long sampled runs, with the counters and the outcome of the run on it. */
final class SimulationState {
  /** With more messages in transit than this for each channel, a run is given up. */
  private static final int FLOOD = 500;

  private static final int RECENT_MESSAGES = 12;

  /** A run goes a little past the limit on waiting, so that its replay is sure to reach that. */
  private static final double MARGIN = 1.02;

  final World world;
  final OwnSteps own;

  /**
   * The number of steps taken. The next fields count the requests and entries among them, and keep
   * the largest clock value.
   */
  long steps;

  long requests;
  long entries;
  long largestStamp;

  /**
   * The extra cost of the run's expensive steps, which a budget adds to {@code steps}. See {@link
   * Surcharge}.
   */
  long surcharge;

  /** The steps up to here only lead to the part of the run that matters. */
  long checkpoint;

  /** The number of steps before the latest call of {@link #followWaits}. */
  long waitStart;

  /** Whether those waits were followed on the simplest fair schedule, with no new requests. */
  boolean isDraining;

  /**
   * Whether the run follows a loop that can outlast any timer, so that firing a timer is justified.
   * Otherwise a timeout beyond the scope's bound may be too early, and after it only waits and
   * exceptions count as violations.
   */
  boolean isInALoop;

  /** Set by a scheduler that has given up while somebody waited. */
  boolean isStalled;

  /** Whether the run broke liveness by a very long wait. */
  boolean isStarved;

  final GuardedProtocol protocol;
  private final boolean guarded;
  private final boolean checksLiveness;
  private final Predicate<Event> listener;

  private final long[] times;
  private final long[] rounds;
  private final boolean offersMessages;
  private final @Nullable MessageInTransit[] recent = new MessageInTransit[RECENT_MESSAGES];
  private int nextRecent;

  private @Nullable StarvationMonitor starvation;

  /** Whether a timer has fired past the scope's bound, only so that the run is fair. */
  boolean hasLateTimeout;

  private long inTransit;
  private boolean ended;

  private @Nullable Requirement broken;

  /**
   * Call {@link #start} next.
   *
   * @param processes the protocol itself, for every step to be audited as in a search, or a bare
   *     form of it, which is many times faster
   * @param listener sees each step, and ends the run by returning false
   */
  SimulationState(
      GuardedProtocol protocol,
      Protocol processes,
      Scope scope,
      List<Requirement> requirements,
      Predicate<Event> listener) {
    this.protocol = protocol;
    guarded = processes instanceof GuardedProtocol;
    checksLiveness = Liveness.in(requirements) != null;
    this.listener = listener;
    world = new World(processes, scope, requirements);
    own = new OwnSteps(world);
    times = new long[scope.processes()];
    rounds = new long[scope.processes()];
    offersMessages = protocol.problem.offersMessages();
  }

  void start() {
    for (Event event : call(world::start)) {
      call(() -> account(event));
    }
    noteDeadlock();
    ended |= broken != null;
  }

  /** Copies the state of another run, instead of calling {@link #start}. */
  void copyFrom(SimulationState other) {
    call(
        () -> {
          world.copyFrom(other.world, process -> Copier.copyProcess(process, protocol.forms()));
          for (int p = 0; p < rounds.length; p++) {
            refresh(p, other.times[p]);
          }
          return world;
        });
    System.arraycopy(other.rounds, 0, rounds, 0, rounds.length);
    inTransit = other.inTransit;
    largestStamp = other.largestStamp;
    hasLateTimeout = other.hasLateTimeout;
  }

  /**
   * Runs a schedule under a {@link StarvationMonitor}, until the schedule stops or all the present
   * waits are over. Returns whether one of them still goes on. The monitor is slow, so other steps
   * run without it.
   *
   * @param schedule takes some steps, given the monitor, and says whether to go on
   */
  boolean followWaits(Predicate<StarvationMonitor> schedule) {
    StarvationMonitor monitor = new StarvationMonitor(world, world.awaited(), MARGIN);
    List<StarvationMonitor.Wait> waits = call(monitor::waits);
    starvation = monitor;
    waitStart = steps;

    boolean goOn = !waits.isEmpty();
    for (boolean isWanted = true; goOn && isWanted && !ended; ) {
      isWanted = schedule.test(monitor);
      goOn = ended || call(() -> monitor.goOn(waits));
    }
    starvation = null;
    return goOn;
  }

  /** Takes an enabled step, even a timeout that the scope has no room for. */
  void force(Step step) {
    if (!ended
        && step.is(NetworkEffect.TIMEOUT)
        && own.hasTimerSet(step.process)
        && !isEnabled(step)) {
      hasLateTimeout = true;
      take(step);
    } else {
      offer(step);
    }
  }

  /** The scope in which the steps so far are a run. */
  Scope scope() {
    return hasLateTimeout ? world.scope().with(Bound.TIMEOUTS, Scope.UNBOUNDED) : world.scope();
  }

  /** The most requests that one process has made; for a clock, the most events. */
  long mostRounds() {
    long most = 0;
    for (long made : rounds) {
      most = Math.max(most, made);
    }
    return most;
  }

  boolean checksLiveness() {
    return checksLiveness;
  }

  /** Returns the problem's first action of a kind, which must exist. */
  Action action(NetworkEffect kind) {
    return Objects.requireNonNull(world.problem().actionOf(kind));
  }

  /** The problem's actions that pass a test. */
  List<Action> actions(Predicate<Action> test) {
    List<Action> passing = new ArrayList<>();
    for (Action action : world.problem().actions) {
      if (test.test(action)) {
        passing.add(action);
      }
    }
    return passing;
  }

  /** The first requirement that the run broke. */
  @Nullable Requirement broken() {
    return broken;
  }

  /** Whether the run can go no further: it broke something, left the scope, or was given up. */
  boolean hasEnded() {
    return ended;
  }

  /** Whether it broke nothing, but was given up or left the scope while somebody waited. */
  boolean leavesAWaitOpen() {
    return broken == null && (isStalled || (ended && someoneWaits()));
  }

  long time(int process) {
    return times[process];
  }

  /** The last few that were sent. */
  List<MessageInTransit> recentMessages() {
    List<MessageInTransit> sent = new ArrayList<>();
    for (MessageInTransit message : recent) {
      if (message != null) {
        sent.add(message);
      }
    }
    return sent;
  }

  long inTransit() {
    return inTransit;
  }

  boolean someoneWaits() {
    return unmet() != null;
  }

  /**
   * The requirements under which something waits now, or all if the wait that stalled the run is
   * over.
   */
  List<Liveness> stalled() {
    List<Liveness> unmet =
        call(
            () ->
                world.awaited().stream()
                    .filter(
                        one ->
                            IntStream.range(0, world.processes())
                                .anyMatch(p -> one.waits(world, p)))
                    .toList());
    return unmet.isEmpty() ? world.awaited() : unmet;
  }

  /** The first liveness requirement under which something waits now. */
  @Nullable Liveness unmet() {
    return world.hasStarted() ? this.<@Nullable Liveness>call(world::firstUnmet) : null;
  }

  /**
   * Returns the timeouts that use no budget: one for each set timer, if no other fair step is
   * enabled.
   */
  List<Step> freeTimeouts() {
    return isAtRest() ? own.timeouts() : List.of();
  }

  private boolean isAtRest() {
    return !own.hasFairStep() && (inTransit == 0 || offersMessages);
  }

  boolean isEnabled(Step step) {
    if (step.is(NetworkEffect.LOCAL) && !step.action.isLocalFault()) {
      return own.isEnabled(step);
    }
    return step.action.kind.takesMessage()
        ? world.isEnabled(step)
        : call(() -> world.isEnabled(step));
  }

  /** Takes a step if the run goes on and the step is enabled, and says whether it did. */
  boolean offer(Step step) {
    boolean possible = !ended && isEnabled(step);
    if (possible) {
      take(step);
    }
    return possible;
  }

  Event take(Step step) {
    if (step.is(NetworkEffect.CRASH)) {
      for (int from = 0; from < world.processes(); from++) {
        inTransit -= world.channels().size(from, step.process);
      }
    }
    inTransit -= step.is(NetworkEffect.RECEIVE) || step.is(NetworkEffect.LOSE) ? 1 : 0;
    Event event = guarded ? account(world.take(step)) : takeWatched(step);
    steps++;
    requests += step.action.startsRound ? 1 : 0;
    rounds[step.process] += step.action.startsRound || step.action.budget == Bound.EVENTS ? 1 : 0;
    entries += step.action.grants() ? 1 : 0;
    noteDeadlock();
    boolean floods =
        !offersMessages && inTransit > (long) FLOOD * world.processes() * world.processes();
    ended |= !listener.test(event) || broken != null || floods;
    return event;
  }

  private Event takeWatched(Step step) {
    protocol.beginWatch();
    try {
      return account(world.take(step));
    } finally {
      protocol.endWatch();
    }
  }

  private void noteDeadlock() {
    if (!ended && checksLiveness && isAtRest() && !own.hasTimerSet()) {
      broken = unmet();
    }
  }

  private Event account(Event event) {
    if (!event.violations().isEmpty()
        && broken == null
        && (!hasLateTimeout || isInALoop || event.thrown() != null)) {
      broken = event.violations().get(0).requirement;
    }
    ended |= event.isCut() || broken != null;
    if (ended) {
      return event;
    }
    largestStamp = Math.max(largestStamp, event.timeAfter());
    for (Event.Send send : event.sends()) {
      inTransit += world.phase(send.message.to) == Phase.CRASHED ? 0 : 1;
      recent[nextRecent] = send.message;
      nextRecent = nextRecent + 1 == RECENT_MESSAGES ? 0 : nextRecent + 1;
    }
    refresh(event.process, event.timeAfter());
    if (event.step.is(NetworkEffect.CALL)) {
      refresh(event.step.peer, world.node(event.step.peer).time());
    }
    Violation starved = starvation == null ? null : starvation.observe(event);
    if (starved != null && checksLiveness) {
      broken = starved.requirement;
      isStarved = true;
    }
    return event;
  }

  private void refresh(int process, long time) {
    own.refresh(process);
    times[process] = time;
  }

  private <T> T call(Supplier<T> code) {
    return guarded ? code.get() : protocol.watch(code);
  }
}
