package lamport.simulate;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.BooleanSupplier;
import java.util.stream.IntStream;
import lamport.semantics.Action;
import lamport.semantics.Action.Kind;
import lamport.semantics.Bound;
import lamport.semantics.Phase;
import lamport.semantics.Step;

/**
 * A fair schedule that repeats one trip. A trip gives each process and each channel a turn, or
 * several, in a fixed order. In its turn a channel delivers all that it holds.
 */
final class RoundRobin {
  /** So many trips without an entry are a stall. So are a tenth of them, if they are long. */
  private static final int PATIENCE = 1000;

  private static final int STEPS_OF_PATIENCE = 20_000;

  /** Starvation is looked for once there have been this many entries for each active process. */
  private static final int ROUNDS_TO_SETTLE = 4;

  /** Far more than an answer takes, so that such a timeout is not an early one. */
  private static final int TRIPS_TO_TIME_OUT = 12;

  private final SimulationState state;
  private final List<Step> turns;
  private final boolean[] isWatched;
  private final boolean firesFreely;
  private final int[] tripsWhileSet;
  private int lastFired = Step.NOBODY;
  private int tripsSinceFired;

  private RoundRobin(SimulationState state, List<Step> turns) {
    this.state = state;
    this.turns = turns;
    isWatched = new boolean[state.world.processes()];
    firesFreely = !state.world.scope().limits(Bound.TIMEOUTS);
    tripsWhileSet = new int[isWatched.length];
  }

  /** Makes no request, and goes on for as long as somebody waits. */
  static void drain(SimulationState state) {
    if (state.someoneWaits()) {
      List<Step> turns = deliveries(state);
      turns.addAll(fairLocalSteps(state));
      new RoundRobin(state, turns).repeatWhile(state::someoneWaits);
    }
  }

  /** Lets the active processes request again and again, until none of them seems to starve. */
  static void saturate(SimulationState state, List<Integer> active, SplittableRandom random) {
    state.watchOvertaking();
    RoundRobin schedule = new RoundRobin(state, trip(state, active, random));
    long settled = state.entries + (long) ROUNDS_TO_SETTLE * active.size();
    schedule.repeatWhile(() -> state.entries < settled);
    if (state.checksLiveness() && !state.isStalled) {
      active.forEach(p -> schedule.isWatched[p] = state.world.phase(p) == Phase.WAITING);
      // No entry counts as overtaking while a timer is set and cannot fire.
      schedule.repeatWhile(
          () ->
              (schedule.firesFreely || !state.hasTimerSet())
                  && active.stream().anyMatch(p -> schedule.isWatched[p]));
    }
  }

  private void repeatWhile(BooleanSupplier goesOn) {
    int fruitless = 0;
    long lastEntry = state.steps;
    while (goesOn.getAsBoolean()) {
      long entries = state.entries;
      long steps = state.steps;
      turns.forEach(this::takeTurn);
      boolean hasFired = fireTimers();
      fruitless = state.entries > entries ? 0 : fruitless + 1;
      lastEntry = fruitless == 0 ? state.steps : lastEntry;
      if (state.steps == steps || isOutOfPatience(fruitless, state.steps - lastEntry)) {
        // Going round and round while a timer cannot fire is unfair, and so says nothing.
        state.isStalled = state.someoneWaits() && (hasFired || !state.hasTimerSet());
        return;
      }
    }
  }

  /**
   * Fires the next timer if nothing else can happen, and if the scope sets no bound, also those
   * that have been set for long. Returns whether one has fired of late.
   */
  private boolean fireTimers() {
    List<Step> due = new ArrayList<>();
    List<Step> free = state.freeTimeouts();
    if (!free.isEmpty()) {
      due.add(
          free.stream().filter(step -> step.process > lastFired).findFirst().orElse(free.get(0)));
    } else if (firesFreely) {
      state.timeouts().stream()
          .filter(step -> ++tripsWhileSet[step.process] >= TRIPS_TO_TIME_OUT)
          .forEach(due::add);
    }
    for (Step timeout : due) {
      state.offer(timeout);
      lastFired = timeout.process;
      tripsWhileSet[timeout.process] = 0;
      tripsSinceFired = 0;
    }
    return tripsSinceFired++ < PATIENCE / 20;
  }

  private boolean isOutOfPatience(int trips, long steps) {
    boolean mayStall = !state.checksLiveness() || steps > STEPS_OF_PATIENCE;
    return trips >= (mayStall ? PATIENCE / 10 : PATIENCE);
  }

  private void takeTurn(Step turn) {
    if (turn.is(Kind.RECEIVE)) {
      for (int left = state.world.channels().size(turn.peer, turn.process); left > 0; left--) {
        state.offer(turn);
      }
    } else if (state.offer(turn) && turn.action.grants()) {
      isWatched[turn.process] = false;
      tripsWhileSet[turn.process] = 0;
    }
  }

  /** Half of the trips go in phases, and half in any order, with some turns rarer than others. */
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

  private static List<Step> requests(SimulationState state, int process) {
    return state.actions(action -> action.startsRound).stream()
        .map(action -> new Step(action, process))
        .toList();
  }

  private static List<Step> deliveries(SimulationState state) {
    int processes = state.world.processes();
    List<Step> all = new ArrayList<>();
    for (Action action : state.actions(one -> one.isFair && one.kind == Kind.RECEIVE)) {
      for (int channel = 0; channel < processes * processes; channel++) {
        all.add(new Step(action, channel % processes, channel / processes));
      }
    }
    return all;
  }

  /** The later actions first, so that holders release before others enter. */
  private static List<Step> fairLocalSteps(SimulationState state) {
    List<Step> all = new ArrayList<>();
    for (Action action : state.actions(one -> one.isFair && one.kind == Kind.LOCAL)) {
      all.addAll(
          0,
          IntStream.range(0, state.world.processes()).mapToObj(p -> new Step(action, p)).toList());
    }
    return all;
  }
}
