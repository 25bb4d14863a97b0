package lamport.checker.simulate;

import java.util.Arrays;
import java.util.BitSet;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.PriorityQueue;
import java.util.Queue;
import java.util.SplittableRandom;
import java.util.function.BooleanSupplier;
import java.util.stream.IntStream;
import lamport.semantics.Action;
import lamport.semantics.Action.NetworkEffect;
import lamport.semantics.Bound;
import lamport.semantics.Event;
import lamport.semantics.Phase;
import lamport.semantics.Scope;
import lamport.semantics.Step;
import org.checkerframework.checker.nullness.qual.Nullable;

/**
 * Chooses steps at random until a demand is met. Its actors are the processes, and then the
 * channels.
 */
final class RandomRun {

  /**
   * Random scheduling stops after this multiple of the steps that the paper's algorithm would take.
   */
  private static final int PATIENCE = 10;

  /** A process that stays idle, or keeps the resource, until the run has {@code until} steps. */
  private record Pause(long until, int process) {}

  private final SimulationState state;
  private final Scope scope;
  private final int processes;
  private final Demand demand;
  private final SplittableRandom random;
  private final Scheduler scheduler;
  private final List<Action> deliveries;

  /**
   * The faults that the scope allows on a message. {@code extras} has the actions that are neither
   * local nor take a message, such as crashes and timeouts, and the local faults.
   */
  private final List<Action> faults;

  private final List<Action> extras;
  private final Queue<Pause> pauses = new PriorityQueue<>(Comparator.comparingLong(Pause::until));
  private final boolean[] paused;
  private final int[] roundsLeft;
  private int appMessagesLeft;

  /** The processes that wait, hold, or will request. */
  private final BitSet busy = new BitSet();

  /** Runs differ in how eagerly they spend their budgets: some at once, some all along. */
  private final double extraChance;

  private final double faultChance;

  /** The chance of a fault on a message whose sender has crashed. */
  private final double missesChance;

  /** The most times in a row that one timer fires early. */
  private final int timeoutsInARow;

  private RandomRun(
      SimulationState state, Demand demand, Schedule schedule, SplittableRandom random) {
    this.state = state;
    this.demand = demand;
    this.random = random;
    scope = state.world.scope();
    processes = scope.processes();
    deliveries = state.actions(action -> action.kind.takesMessage() && action.isFair);
    faults =
        state.actions(
            action -> action.kind.takesMessage() && !action.isFair && state.world.allows(action));
    extras =
        state.actions(
            action ->
                action.isLocalFault()
                    ? state.world.allows(action)
                    : action.kind != NetworkEffect.LOCAL && !action.kind.takesMessage());
    scheduler = new Scheduler(processes + processes * processes, schedule, random);
    paused = new boolean[processes];
    int[] rounds = new int[processes];
    long each = (long) demand.rounds() * state.world.problem().kindsOfRequest();
    demand.active().forEach(p -> rounds[p] = (int) Math.min(each, Integer.MAX_VALUE));
    roundsLeft = rounds;
    appMessagesLeft = demand.appMessages();
    double messagesPerRound = 3.0 * processes * demand.active().size();
    extraChance = 0.75 * Math.pow(messagesPerRound, -random.nextDouble());
    faultChance = Math.pow(messagesPerRound, -random.nextDouble());
    missesChance = scope.get(Bound.CRASHES) > 0 ? random.nextDouble() : 0;
    int timeouts = Math.min(scope.get(Bound.TIMEOUTS), Sampler.MOST_EARLY_TIMEOUTS);
    timeoutsInARow = timeouts > 1 && random.nextBoolean() ? timeouts : 1;
  }

  /** Goes on from the state until it ends, or every request has been made and granted. */
  static void play(
      SimulationState state, Demand demand, Schedule schedule, SplittableRandom random) {
    if (!state.hasEnded()) {
      new RandomRun(state, demand, schedule, random).run();
    }
    RoundRobin.drain(state);
  }

  /**
   * In a protocol of the user's own, perhaps only one process can begin anything, or another's
   * action spoils what it begins. So some runs have a single actor, and none has only actors that
   * cannot act.
   */
  private void chooseActors() {
    List<Integer> able =
        IntStream.range(0, processes)
            .filter(p -> state.own.actionsOf(p, true) != 0)
            .boxed()
            .toList();
    if (!able.isEmpty()
        && (Collections.disjoint(able, demand.active()) || random.nextInt(3) == 0)) {
      int rounds = roundsLeft[demand.active().get(0)];
      Arrays.fill(roundsLeft, 0);
      roundsLeft[oneOf(able)] = rounds;
    }
  }

  private void run() {
    if (!state.world.problem().hasPurpose()) {
      chooseActors();
    }
    for (int p = 0; p < processes; p++) {
      consider(p, true);
      for (int to = 0; to < processes; to++) {
        considerChannel(p, to);
      }
    }
    double requests =
        Math.min(
            (double) demand.rounds()
                * demand.active().size()
                * state.world.problem().kindsOfRequest(),
            scope.get(Bound.REQUESTS));
    double usual = requests * (3 * processes + demand.holdSteps()) + 2.0 * demand.appMessages();
    double idling = Math.min(requests, demand.rounds()) * demand.idleSteps();
    runWhile(() -> !busy.isEmpty(), 100 + PATIENCE * (usual + idling));
    // Deliver what is still in transit, but within a limit, since a token may circle for ever.
    // Where no process is busy while it waits, all the work of a protocol may still be to come.
    double unannounced =
        state.world.problem().hasPurpose() ? 0 : 100 + (double) PATIENCE * processes * processes;
    runWhile(() -> true, 2.0 * processes * (state.inTransit() + 1) + unannounced);
  }

  private void runWhile(BooleanSupplier goesOn, double mostSteps) {
    double end = state.steps + mostSteps;
    while (!state.hasEnded() && state.steps < end && goesOn.getAsBoolean()) {
      if (!wakeSomeone()) {
        List<Step> timeouts = state.freeTimeouts();
        if (timeouts.isEmpty()) {
          return;
        }
        takeAndFollowUp(oneOf(timeouts));
        continue;
      }
      Step step = random.nextDouble() < extraChance ? extraStep() : null;
      step = step != null ? step : stepOf(scheduler.take());
      int times = step != null && step.is(NetworkEffect.TIMEOUT) ? timeoutsInARow : 1;
      while (step != null) {
        takeAndFollowUp(step);
        step = --times > 0 && !state.hasEnded() && state.isEnabled(step) ? step : null;
      }
    }
  }

  /** Ends the pauses that are over, or the next one if nothing else can happen. */
  private boolean wakeSomeone() {
    while (!pauses.isEmpty() && (scheduler.isEmpty() || pauses.element().until <= state.steps)) {
      int process = pauses.remove().process;
      paused[process] = false;
      scheduler.add(process);
    }
    return !scheduler.isEmpty();
  }

  private void takeAndFollowUp(Step step) {
    roundsLeft[step.process] -= step.action.startsRound ? 1 : 0;
    appMessagesLeft -= step.is(NetworkEffect.SEND) ? 1 : 0;
    Event event = state.take(step);
    if (state.hasEnded()) {
      return;
    }
    consider(step.process, step.is(NetworkEffect.LOCAL) || step.is(NetworkEffect.CRASH));
    for (Event.Send send : event.sends()) {
      considerChannel(send.message.from, send.message.to);
    }
    if (step.action.kind.takesMessage()) {
      considerChannel(step.peer, step.process);
    }
  }

  private void consider(int process, boolean mayPause) {
    boolean canAct = ownActions(process) != 0;
    Phase phase = state.world.phase(process);
    busy.set(process, canAct || phase == Phase.WAITING);
    if (!canAct || paused[process]) {
      return;
    }
    double mean = phase == Phase.IDLE ? demand.idleSteps() : demand.holdSteps();
    if (mayPause && phase != Phase.WAITING && mean > 0) {
      paused[process] = true;
      pauses.add(new Pause(state.steps + (long) (mean * Draw.exponential(random)), process));
    } else {
      scheduler.add(process);
    }
  }

  private void considerChannel(int from, int to) {
    if (state.world.channels().size(from, to) > 0) {
      scheduler.add(processes + from * processes + to);
    }
  }

  private int ownActions(int process) {
    return state.own.actionsOf(process, roundsLeft[process] > 0);
  }

  /**
   * Picks a step of a process or a channel. Returns null if it has lost its steps since it was
   * scheduled.
   */
  private @Nullable Step stepOf(int actor) {
    if (actor < processes) {
      return localStepOf(actor);
    }
    int from = actor / processes - 1;
    int to = actor % processes;
    int size = state.world.channels().size(from, to);
    if (size == 0) {
      return null;
    }
    int position = scope.reorders() ? random.nextInt(size) : 0;
    boolean isCutOff = missesChance > 0 && state.world.phase(from) == Phase.CRASHED;
    if (!faults.isEmpty() && random.nextDouble() < (isCutOff ? missesChance : faultChance)) {
      Action action = oneOf(faults);
      int place = scope.reorders() ? position : state.world.positionInFifo(action, from, to);
      Step fault = new Step(action, to, from, place);
      if (state.isEnabled(fault)) {
        return fault;
      }
    }
    return new Step(oneOf(deliveries), to, from, position);
  }

  private @Nullable Step localStepOf(int process) {
    int own = ownActions(process);
    if (own == 0) {
      consider(process, false);
      return null;
    }
    for (int skipped = pickAmong(Integer.bitCount(own)); skipped > 0; skipped--) {
      own &= own - 1;
    }
    return state.own.firstStep(process, own);
  }

  private @Nullable Step extraStep() {
    Action action = extras.isEmpty() ? null : oneOf(extras);
    if (action == null || (action.kind == NetworkEffect.SEND && appMessagesLeft == 0)) {
      return null;
    }
    Step step =
        new Step(action, anyProcess(), action.kind.contactsPeer() ? anyProcess() : Step.NOBODY);
    return state.isEnabled(step) ? step : null;
  }

  private <T> T oneOf(List<T> choices) {
    return choices.get(pickAmong(choices.size()));
  }

  private int pickAmong(int count) {
    return count == 1 ? 0 : random.nextInt(count);
  }

  /** Picks a process, usually an active one, since causal order matters only between requests. */
  private int anyProcess() {
    List<Integer> active = demand.active();
    return random.nextInt(4) == 0
        ? random.nextInt(processes)
        : active.get(random.nextInt(active.size()));
  }
}
