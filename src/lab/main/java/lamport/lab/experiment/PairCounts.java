package lamport.lab.experiment;

import java.util.Comparator;
import java.util.stream.IntStream;
import lamport.model.clocks.VectorClock;
import lamport.model.clocks.Vectors;
import lamport.views.execution.Execution;
import lamport.views.execution.Execution.ExecutionEvent;
import lamport.views.execution.Execution.ExecutionMessage;
import lamport.views.execution.HappenedBefore;
import lamport.views.execution.LamportStamps;
import lamport.views.execution.RandomExecution;

/**
 * Counts the pairs of events in one execution that clocks judge rightly or wrongly. The true order
 * comes from the paths in the execution's graph, and so does not depend on any clock.
 */
final class PairCounts {
  /**
   * The pairs of events that a phone call could have linked.
   *
   * @param pairs how many pairs A, B are concurrent, with B at least the call's delay after A
   * @param wrong how many of them the total order puts B first in
   */
  record Inversions(long pairs, long wrong) {}

  private final Execution execution;
  private final HappenedBefore truth;
  private final LamportStamps stamps;

  final long ordered;
  final long concurrent;
  final long concurrentWithUnequalStamps;

  PairCounts(Execution execution) {
    this.execution = execution;
    truth = new HappenedBefore(execution);
    stamps = new LamportStamps(execution);
    long withPath = 0;
    long without = 0;
    long unequal = 0;
    for (int b = 0; b < execution.size(); b++) {
      for (int a = 0; a < b; a++) {
        if (truth.holds(a, b)) {
          withPath++;
        } else {
          without++;
          unequal += stamps.of(a) != stamps.of(b) ? 1 : 0;
        }
      }
    }
    ordered = withPath;
    concurrent = without;
    concurrentWithUnequalStamps = unequal;
  }

  static PairCounts ofRandom(int processes, int events, double sendProbability, long seed) {
    return new PairCounts(new RandomExecution(processes, events, sendProbability).generate(seed));
  }

  /** Returns NaN if both numbers are 0. */
  static double percent(long part, long whole) {
    return 100.0 * part / whole;
  }

  /** How many pairs get the wrong relation from vector clocks with this many entries. */
  long vectorErrors(int entries) {
    long[][] vectors = vectors(entries);
    long errors = 0;
    for (int b = 0; b < vectors.length; b++) {
      for (int a = 0; a < b; a++) {
        // An event never happens before one with a lower id.
        boolean right =
            Vectors.before(vectors[a], vectors[b]) == truth.holds(a, b)
                && !Vectors.before(vectors[b], vectors[a]);
        errors += right ? 0 : 1;
      }
    }
    return errors;
  }

  /** Counts the pairs for a call of this many steps. An event's id is the number of its step. */
  Inversions inversions(int leastSteps) {
    Comparator<Integer> order = execution.totalOrder(stamps::of);
    long pairs = 0;
    long wrong = 0;
    for (int b = 0; b < execution.size(); b++) {
      for (int a = 0; a <= b - leastSteps; a++) {
        if (!truth.holds(a, b)) {
          pairs++;
          wrong += order.compare(b, a) < 0 ? 1 : 0;
        }
      }
    }
    return new Inversions(pairs, wrong);
  }

  private long[][] vectors(int entries) {
    VectorClock[] clocks =
        IntStream.range(0, execution.processes().size())
            .mapToObj(process -> VectorClock.folded(process, entries))
            .toArray(VectorClock[]::new);
    long[][] vectors = new long[execution.size()][0];
    for (ExecutionEvent event : execution.events()) {
      VectorClock clock = clocks[event.process()];
      if (execution.receivedBy(event.id()).isEmpty()) {
        clock.tick();
      }
      for (ExecutionMessage message : execution.receivedBy(event.id())) {
        clock.receive(vectors[message.send()]);
      }
      vectors[event.id()] = clock.time();
    }
    return vectors;
  }
}
