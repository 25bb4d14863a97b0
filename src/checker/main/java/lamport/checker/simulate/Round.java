package lamport.checker.simulate;

import java.util.List;
import java.util.function.LongConsumer;
import java.util.stream.IntStream;
import lamport.semantics.Action.NetworkEffect;
import lamport.semantics.Step;

/** What a {@link CountingRun} repeats. Each raises counters of its own. */
enum Round {
  /** Each process requests once: one after the other, and in the next round all at once. */
  REQUESTS,

  /** Each process has an event, whose stamp the next one receives. */
  EVENTS,

  /** Two application messages go on round a ring of all processes. */
  MESSAGES_AMONG_ALL,

  /** They go between two processes, so that the other clocks are left behind. */
  MESSAGES_BETWEEN_TWO;

  /** Measures a run's progress: the most rounds of one process, or the largest stamp. */
  long height(SimulationState state) {
    return this == REQUESTS || this == EVENTS ? state.mostRounds() : state.largestStamp;
  }

  /** Returns a function that plays the round with a given number on the state. */
  LongConsumer on(SimulationState state) {
    int processes = state.world.processes();
    return switch (this) {
      case REQUESTS -> requests(state);
      case EVENTS -> number -> exchangeStamps(state);
      case MESSAGES_AMONG_ALL -> number -> passMessages(state, processes, number);
      case MESSAGES_BETWEEN_TWO -> number -> passMessages(state, 2, number);
    };
  }

  private static LongConsumer requests(SimulationState state) {
    RoundRobin schedule = RoundRobin.withoutRequests(state);
    List<List<Step>> requests =
        IntStream.range(0, state.world.processes())
            .mapToObj(p -> RoundRobin.requests(state, p))
            .toList();
    return number -> {
      for (int p = 0; p < requests.size(); p++) {
        requests.get(p).forEach(state::offer);
        if (number % 2 == 1 || p == requests.size() - 1) {
          schedule.serveAll();
          schedule.takeTrip(); // The last holder releases.
        }
      }
    };
  }

  private static void exchangeStamps(SimulationState state) {
    int processes = state.world.processes();
    for (int from = 0; from < processes; from++) {
      int to = (from + 1) % processes;
      state.offer(new Step(state.action(NetworkEffect.LOCAL), from, Step.NOBODY, 0));
      int newest = state.world.channels().size(from, to) - 1;
      state.offer(new Step(state.action(NetworkEffect.RECEIVE_COPY), to, from, newest));
    }
  }

  /**
   * Sends two application messages, and delivers each along with all that is ahead of it in its
   * channel.
   */
  private static void passMessages(SimulationState state, int ring, long round) {
    for (long sent = 2 * round - 2; sent < 2 * round; sent++) {
      int from = (int) (sent % ring);
      int to = (from + 1) % ring;
      state.offer(new Step(state.action(NetworkEffect.SEND), from, to, 0));
      for (int left = state.world.channels().size(from, to); left > 0; left--) {
        state.offer(new Step(state.action(NetworkEffect.RECEIVE), to, from, 0));
      }
    }
  }
}
