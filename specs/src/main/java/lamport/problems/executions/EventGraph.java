package lamport.problems.executions;

import java.util.ArrayList;
import java.util.List;
import lamport.semantics.State;
import lamport.semantics.Step;
import org.checkerframework.checker.nullness.qual.Nullable;

/**
 * The events of a state. Happened-before is found by following messages, and not by the clock under
 * check.
 */
final class EventGraph {
  /** All events. Phone calls do not count as events. */
  final List<StampedEvent> events = new ArrayList<>();

  /** The events that are the last thing that their process did. */
  final List<StampedEvent> latest = new ArrayList<>();

  private final State state;
  private final StampedEvent[][] histories;

  /**
   * For each event, by process and place: how many entries of each process's history happened at or
   * before it. It is computed on demand.
   */
  private final int[][] @Nullable [] pasts;

  private final boolean followsCalls;

  EventGraph(State state, boolean followsCalls) {
    this.state = state;
    this.followsCalls = followsCalls;
    StampedEvent[][] all = new StampedEvent[state.processes()][];
    int[][] @Nullable [] unknown = new int[all.length][][];
    for (int p = 0; p < all.length; p++) {
      all[p] = StampingProcess.of(state, p).history();
      unknown[p] = new int[all[p].length][];
      for (StampedEvent event : all[p]) {
        if (!event.isCall) {
          events.add(event);
          if (event.place == all[p][all[p].length - 1].place) {
            latest.add(event);
          }
        }
      }
    }
    histories = all;
    pasts = unknown;
  }

  /** Whether its process has done nothing since. */
  boolean isLatest(StampedEvent event) {
    StampedEvent[] history = histories[event.process];
    return event.place == history[history.length - 1].place;
  }

  /** Whether the clock of a's or of b's process gives this answer to "is a before b?". */
  boolean someClockSays(boolean answer, StampedEvent a, StampedEvent b) {
    return StampingProcess.of(state, b.process).clock.isBefore(a.stamp, b.stamp) == answer
        || (a.process != b.process
            && StampingProcess.of(state, a.process).clock.isBefore(a.stamp, b.stamp) == answer);
  }

  /** Whether a → b. */
  boolean isBefore(StampedEvent a, StampedEvent b) {
    return a.process == b.process ? a.place < b.place : isAtOrBefore(a, b);
  }

  boolean isAtOrBefore(StampedEvent a, StampedEvent b) {
    int[] past = b.past != null ? b.past : pasts[b.process][b.place];
    if (past == null) {
      past = new int[histories.length];
      addPast(b.process, b.place, past);
      pasts[b.process][b.place] = past;
    }
    return a.place < past[a.process];
  }

  private void addPast(int process, int place, int[] reached) {
    while (reached[process] <= place) {
      StampedEvent event = histories[process][reached[process]++];
      if (event.sender != Step.NOBODY && (followsCalls || !event.isCall)) {
        addPast(event.sender, event.sendersPlace, reached);
      }
    }
  }
}
