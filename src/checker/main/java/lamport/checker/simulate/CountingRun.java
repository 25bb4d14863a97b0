package lamport.checker.simulate;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableSet;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.LongConsumer;
import lamport.checker.engine.Query;
import lamport.checker.guard.GuardedProtocol;
import lamport.checker.replay.Run;
import lamport.checker.search.Control;
import lamport.semantics.Bound;
import lamport.semantics.Event;
import lamport.semantics.Scope;
import lamport.semantics.Step;
import org.checkerframework.checker.nullness.qual.Nullable;

/**
 * One very long run that repeats a short round, so that the protocol's counters rise. It saves a
 * copy of its state whenever a number in it is about to pass a value at which careless code breaks,
 * such as 127.
 */
final class CountingRun {
  /**
   * The largest values of Java's {@code Integer} cache, of fields of 8 to 16 bits, and of
   * fixed-width text.
   */
  private static final NavigableSet<Long> THRESHOLDS =
      new TreeSet<>(List.of(99L, 127L, 255L, 999L, 1023L, 4095L, 9_999L, 32_767L, 65_535L));

  static final long LAST_THRESHOLD = 65_535;

  /** How many rounds before a threshold its state is kept. */
  private static final int LEAD = 4;

  /** A state that cannot be copied is kept only if it is reached in so few steps. */
  private static final int CHEAP_PREFIX = 5000;

  /** The run gives up after this many rounds without progress. */
  private static final int PATIENCE = 50;

  /** This is below the limit on a run's length, to leave room for a long wait at the end. */
  private static final int MOST_STEPS = Run.MOST_STEPS * 3 / 5;

  final Scope scope;
  final Round round;

  /** The points of the run at which a number is just below a threshold. */
  final List<Prefix> prefixes = new ArrayList<>();

  /** The run itself, if it broke something or stalled. */
  @Nullable Trial failure;

  long mostRounds;

  private final Query query;
  private final GuardedProtocol protocol;
  private final Control control;
  private final long budget;
  private final List<Step> steps = new ArrayList<>();

  private Set<Long> numbers = Set.of();

  /** The budget is in steps, with their {@link Surcharge}. */
  CountingRun(Query query, Control control, int processes, Round round, long budget) {
    this.query = query;
    protocol = query.subject().protocol();
    this.control = control;
    scope = query.scope().with(Bound.PROCESSES, processes);
    this.round = round;
    this.budget = budget;
  }

  void countPast(long highest) {
    SimulationState state = Prefix.NONE.open(protocol, scope, query.requirements(), this::note);
    LongConsumer rounds = round.on(state);
    Map<Integer, @Nullable SimulationState> kept = new LinkedHashMap<>();
    Surcharge surcharge = new Surcharge(state);
    long nextCensus = 1;

    for (long number = 1, idle = 0; idle < PATIENCE && steps.size() < MOST_STEPS; number++) {
      int known = steps.size();
      long height = round.height(state);
      rounds.accept(number);
      idle = round.height(state) > height ? 0 : idle + 1;

      if (state.broken() != null || state.leavesAWaitOpen()) {
        long last = number;
        Prefix before = new Prefix(List.copyOf(steps.subList(0, known)), null);
        failure = new Trial(scope, before, again -> round.on(again).accept(last));
      }
      if (state.hasEnded() || state.isStalled || height > highest) {
        break;
      } else if (number == nextCensus) {
        long ahead = roundsToAThreshold(surcharge.takeCensus(), state, number);
        if (ahead < LEAD) {
          kept.put(steps.size(), Prefix.copyOf(state, protocol, query.requirements()));
        }
        nextCensus += Math.max(1, Math.min(number / 8, (ahead - LEAD) / 2));
        if (state.steps + state.surcharge > budget) {
          break;
        }
      }
    }

    protocol.auditStatics();
    mostRounds = state.mostRounds();
    kept.forEach(
        (length, copy) -> {
          if (copy != null || length < CHEAP_PREFIX) {
            prefixes.add(new Prefix(steps.subList(0, length), copy));
          }
        });
  }

  private boolean note(Event event) {
    steps.add(event.step);
    return !control.isStopped();
  }

  /**
   * Estimates the rounds until some number reaches a threshold. A number that was not there at the
   * last census is assumed to be a counter that has risen steadily from 0.
   */
  private long roundsToAThreshold(Set<Long> present, SimulationState state, long rounds) {
    for (int p = 0; p < scope.processes(); p++) {
      present.add(state.time(p));
    }

    long ahead = Long.MAX_VALUE;
    for (long value : present) {
      Long threshold = THRESHOLDS.ceiling(value);
      if (threshold != null && value > 0 && !numbers.contains(value)) {
        ahead = Math.min(ahead, (threshold - value) * rounds / value);
      }
    }
    numbers = present;
    return ahead;
  }
}
