package lamport.checker.simulate;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.SplittableRandom;
import lamport.semantics.Action;
import lamport.semantics.Action.NetworkEffect;
import lamport.semantics.Step;

/**
 * A fair scheduler that repeats one sequence of steps, called a trip. A trip schedules each process
 * and each channel at least once, in a fixed order. A channel then delivers all that it holds.
 *
 * <p>A timer fires only when nothing else can happen, or when somebody has waited far longer than
 * an answer takes. So this scheduler makes no early timeouts.
 */
final class RoundRobin {
  /**
   * The trips before a timer fires. This is multiplied by the number of processes, since all the
   * others may be served first.
   */
  private static final int TRIPS_TO_TIME_OUT = 6;

  /**
   * After this many steps, a wait that does not yet count as starvation is given up as undecided.
   */
  private static final int MOST_STEPS = 500_000;

  /** Where liveness is not checked, a wait is given up after so many trips. */
  private static final int MOST_UNJUDGED_TRIPS = 100;

  /** Endless requests last until each active process has made about so many. */
  private static final int ROUNDS_TO_SETTLE = 6;

  /** Limits how often the scheduler moves on to newer waits, once the earlier ones are over. */
  private static final int MOST_GENERATIONS = 100;

  private final SimulationState state;

  /** A trip begins with these steps, each taken once if it is enabled. */
  private final List<Step> loop;

  private final List<Step> turns;
  private final int tripsToTimeOut;

  private int lastFired = Step.NOBODY;
  private int quietTrips;
  private int trips;

  private RoundRobin(SimulationState state, List<Step> loop, List<Step> turns) {
    this.state = state;
    this.loop = loop;
    this.turns = turns;
    tripsToTimeOut = TRIPS_TO_TIME_OUT * state.world.processes();
  }

  static RoundRobin withoutRequests(SimulationState state) {
    return new RoundRobin(state, List.of(), fairTurns(state));
  }

  /** Makes no request, and goes on for as long as somebody waits. */
  static void drain(SimulationState state) {
    if (!state.hasEnded() && state.someoneWaits()) {
      withoutRequests(state).serveAll();
    }
  }

  /** Whether a wait outlasts a few timeouts. It is a quick guess, and proves nothing. */
  static boolean seemsStalled(SimulationState state) {
    RoundRobin schedule = withoutRequests(state);
    return !state.hasEnded() && schedule.serveThoseWaiting(3 * schedule.tripsToTimeOut);
  }

  /** Lets the active processes request again and again, until none of them seems to starve. */
  static void saturate(SimulationState state, List<Integer> active, SplittableRandom random) {
    RoundRobin schedule = new RoundRobin(state, List.of(), trip(state, active, random));
    long settled = state.requests + (long) ROUNDS_TO_SETTLE * active.size();
    state.isDraining &= !schedule.canGoOn();
    for (int left = MOST_GENERATIONS;
        left > 0 && state.requests < settled && schedule.canGoOn();
        left--) {
      schedule.takeTrip();
      schedule.serveThoseWaiting();
    }
  }

  /** Goes round a loop in which a timer is set, and lets that fire, until the waits are over. */
  static void follow(SimulationState state, List<Step> loop) {
    state.isInALoop = true;
    new RoundRobin(state, loop, new ArrayList<>()).serveThoseWaiting();
  }

  /** Takes trips for as long as somebody waits. */
  void serveAll() {
    state.isDraining = true;
    for (int left = tripsToTimeOut; left > 0 && canGoOn() && state.someoneWaits(); left--) {
      takeTrip(); // Most waits are short, and need no monitor.
    }
    for (int left = MOST_GENERATIONS; left > 0 && canGoOn() && state.someoneWaits(); left--) {
      serveThoseWaiting();
    }
  }

  void takeTrip() {
    for (Step step : loop) {
      state.offer(step);
    }
    for (Step turn : turns) {
      takeTurn(turn);
    }

    List<Step> free = state.freeTimeouts();
    if (!free.isEmpty()) {
      Step next =
          free.stream().filter(step -> step.process > lastFired).findFirst().orElse(free.get(0));
      state.offer(next);
      lastFired = next.process;
      quietTrips = 0;
    }
  }

  private boolean canGoOn() {
    return !state.hasEnded() && !state.isStalled;
  }

  private void serveThoseWaiting() {
    if (canGoOn()) {
      state.isStalled =
          serveThoseWaiting(state.checksLiveness() ? Integer.MAX_VALUE : MOST_UNJUDGED_TRIPS);
    }
  }

  /** Returns whether somebody who waits now still does when it ends. */
  private boolean serveThoseWaiting(int mostTrips) {
    long end = state.steps + MOST_STEPS;
    trips = 0;
    quietTrips = 0;
    return state.followWaits(
        monitor -> {
          long steps = state.steps;
          long turn = monitor.turns();
          takeTrip();
          quietTrips = monitor.turns() > turn ? 0 : quietTrips + 1;
          if (state.checksLiveness() && (quietTrips >= tripsToTimeOut || state.steps == steps)) {
            finishTurn(monitor.restOfTurn());
          }
          return state.steps > steps && state.steps < end && ++trips < mostTrips;
        });
  }

  /**
   * Takes the steps that the starvation monitor's turn still lacks, which are normally timeouts. If
   * a given loop no longer covers the other steps, it adds all fair steps to the trip instead.
   */
  private void finishTurn(List<Step> rest) {
    quietTrips = 0;
    if (turns.isEmpty()
        && (rest.isEmpty() || !rest.stream().allMatch(step -> step.is(NetworkEffect.TIMEOUT)))) {
      turns.addAll(fairTurns(state));
      takeTrip();
    } else {
      rest.forEach(state::force);
    }
  }

  private void takeTurn(Step turn) {
    if (turn.is(NetworkEffect.RECEIVE)) {
      for (int left = state.world.channels().size(turn.peer, turn.process); left > 0; left--) {
        state.offer(turn);
      }
    } else {
      state.offer(turn);
    }
  }

  private static List<Step> fairTurns(SimulationState state) {
    List<Step> turns = deliveries(state);
    turns.addAll(fairLocalSteps(state));
    return turns;
  }

  /**
   * Makes a random trip. Half of the trips go in phases: requests, deliveries, and local steps. The
   * others are shuffled, and have some steps more often than others.
   */
  private static List<Step> trip(
      SimulationState state, List<Integer> active, SplittableRandom random) {
    List<Step> channels = deliveries(state);
    Draw.shuffle(channels, random);
    List<Step> turns = new ArrayList<>();
    active.forEach(p -> turns.addAll(requests(state, p)));
    Collections.nCopies(1 + random.nextInt(3), channels).forEach(turns::addAll);
    turns.addAll(fairLocalSteps(state));
    if (random.nextBoolean()) {
      for (Step turn : List.copyOf(turns)) {
        turns.addAll(Collections.nCopies(random.nextBoolean() ? 0 : random.nextInt(4), turn));
      }
      Draw.shuffle(turns, random);
    }
    // A process that asks again at once never lets a message find it idle.
    boolean isEager = random.nextInt(3) == 0;
    for (int at = turns.size() - 1; isEager && at >= 0; at--) {
      Step turn = turns.get(at);
      if (turn.action.endsRound() && active.contains(turn.process)) {
        turns.addAll(at + 1, requests(state, turn.process));
      }
    }
    return turns;
  }

  static List<Step> requests(SimulationState state, int process) {
    List<Step> all = new ArrayList<>();
    for (Action action : state.actions(one -> one.startsRound)) {
      all.add(new Step(action, process));
    }
    return all;
  }

  private static List<Step> deliveries(SimulationState state) {
    int processes = state.world.processes();
    List<Step> all = new ArrayList<>();
    for (Action action : state.actions(one -> one.isFair && one.kind == NetworkEffect.RECEIVE)) {
      for (int channel = 0; channel < processes * processes; channel++) {
        all.add(new Step(action, channel % processes, channel / processes));
      }
    }
    return all;
  }

  /** The later actions first, so that holders release before others enter. */
  private static List<Step> fairLocalSteps(SimulationState state) {
    List<Step> all = new ArrayList<>();
    for (Action action : state.actions(one -> one.isFair && one.kind == NetworkEffect.LOCAL)) {
      for (int p = 0; p < state.world.processes(); p++) {
        all.add(p, new Step(action, p));
      }
    }
    return all;
  }
}
