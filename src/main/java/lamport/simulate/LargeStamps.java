package lamport.simulate;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import lamport.engine.Query;
import lamport.guard.GuardedProtocol;
import lamport.replay.Run;
import lamport.semantics.Action;
import lamport.semantics.Bound;
import lamport.semantics.Event;
import lamport.semantics.Scope;
import lamport.semantics.Step;

/**
 * Runs that begin with the clocks just below a value at which careless code breaks. Application
 * messages that go round a ring of processes take the clocks there.
 */
final class LargeStamps implements Workload {
  /** The ends of the boxing cache and a byte, of a short and a char, and of fixed-width text. */
  private static final List<Long> THRESHOLDS =
      List.of(99L, 127L, 255L, 999L, 9_999L, 32_767L, 65_535L);

  /** How many messages before a threshold a run may begin. */
  private static final int LEAD = 8;

  /** Of longer prefixes, only a few are kept if each run must take them step by step. */
  private static final int CHEAP_PREFIX = 5000;

  /** How many cheap runs a start gets before the next has its turn. */
  private static final int RUNS_IN_A_ROW = 8;

  /** A clock that has not risen in so many messages has wrapped, or ignores them. */
  private static final int PATIENCE = 50;

  /**
   * Where runs begin.
   *
   * @param isEven whether all clocks are close, so that none need wait long for the others
   */
  private record Start(Scope scope, Prefix prefix, boolean isEven) {}

  private final Query query;
  private final List<Start> starts = new ArrayList<>();

  /** Runs in which the application messages alone broke something. They are tried first. */
  private final List<Trial> failures = new ArrayList<>();

  private LargeStamps(Query query) {
    this.query = query;
  }

  /** At the two smallest sizes; at the second also with all but two clocks left behind. */
  static Workload of(Query query, List<Integer> sizes) {
    LargeStamps workload = new LargeStamps(query);
    int largest = sizes.get(Math.min(1, sizes.size() - 1));
    for (int processes : sizes.subList(0, Math.min(2, sizes.size()))) {
      workload.raiseClocks(processes, processes);
    }
    if (largest > 2) {
      workload.raiseClocks(largest, 2);
    }
    // The smallest stamps that show a mistake say most about it.
    workload.starts.sort(Comparator.comparingInt(start -> start.prefix.steps().size()));
    return workload;
  }

  @Override
  public Trial trial(long number, SplittableRandom random) {
    if (number < failures.size()) {
      return failures.get((int) number);
    }
    Start start = starts.get((int) ((number - failures.size()) % starts.size()));
    return new Trial(
        start.scope,
        start.prefix,
        state -> {
          if (start.isEven && random.nextBoolean()) {
            level(state);
          }
          if (start.isEven && random.nextInt(8) == 0 && state.world.problem().hasGrants()) {
            Workloads.saturate(state, random);
          } else {
            Workloads.burst(state, 2 + random.nextInt(4), random);
          }
        });
  }

  /** Brings each clock up to the largest by messages that stay in transit, so that stamps tie. */
  private static void level(SimulationState state) {
    int processes = state.world.processes();
    long largest = IntStream.range(0, processes).mapToLong(state::time).max().orElse(0);
    for (int p = 0; p < processes; p++) {
      for (int sent = 0; sent < 2 * processes && state.time(p) < largest; sent++) {
        state.offer(step(state, Action.Kind.SEND, p, (p + 1) % processes));
      }
    }
  }

  private void raiseClocks(int processes, int ring) {
    GuardedProtocol protocol = query.subject().protocol();
    Scope scope = query.scope().with(Bound.PROCESSES, processes);
    List<Step> steps = new ArrayList<>();
    LastCalls calls = new LastCalls();
    SimulationState state =
        Prefix.NONE.open(
            protocol,
            scope,
            query.requirements(),
            event -> {
              calls.note(event);
              return steps.add(event.step);
            });
    Map<Integer, List<Event>> shortcuts = new LinkedHashMap<>();
    long last = THRESHOLDS.get(THRESHOLDS.size() - 1);
    int idle = 0;
    for (int sent = 1; state.largestStamp <= last && idle < PATIENCE; sent++) {
      long before = state.largestStamp;
      int known = steps.size();
      pass(state, (sent - 1) % ring, sent % ring);
      if (state.broken() != null) {
        List<Step> rest = List.copyOf(steps.subList(known, steps.size()));
        Prefix prefix = new Prefix(List.copyOf(steps.subList(0, known)), List.of());
        failures.add(new Trial(scope, prefix, again -> rest.forEach(again::offer)));
      }
      if (state.hasEnded() || steps.size() > Run.MOST_STEPS * 3 / 4) {
        break;
      }
      long rise = state.largestStamp - before;
      idle = rise > 0 ? 0 : idle + 1;
      if (isNearAThreshold(before, rise)) {
        List<Event> shortcut = calls.shortcutTo(state, protocol);
        if (!shortcut.isEmpty() || steps.size() < CHEAP_PREFIX || sent % (LEAD / 2) == 0) {
          shortcuts.put(steps.size(), shortcut);
        }
      }
    }
    boolean isEven = ring == scope.processes();
    shortcuts.forEach(
        (length, shortcut) ->
            starts.addAll(
                Collections.nCopies(
                    shortcut.isEmpty() ? 1 : RUNS_IN_A_ROW,
                    new Start(scope, new Prefix(steps.subList(0, length), shortcut), isEven))));
    if (shortcuts.isEmpty()) {
      starts.add(new Start(scope, Prefix.NONE, isEven));
    }
  }

  private static boolean isNearAThreshold(long stamp, long rise) {
    for (long threshold : THRESHOLDS) {
      if (stamp <= threshold && threshold < stamp + LEAD * rise) {
        return true;
      }
    }
    return false;
  }

  /** Sends one application message, and delivers it with whatever is ahead of it. */
  private static void pass(SimulationState state, int from, int to) {
    state.offer(step(state, Action.Kind.SEND, from, to));
    for (int left = state.world.channels().size(from, to); left > 0; left--) {
      state.offer(step(state, Action.Kind.RECEIVE, to, from));
    }
  }

  private static Step step(SimulationState state, Action.Kind kind, int process, int peer) {
    return new Step(Objects.requireNonNull(state.world.problem().actionOf(kind)), process, peer);
  }
}
