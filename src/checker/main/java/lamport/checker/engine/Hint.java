package lamport.checker.engine;

import java.util.Map;
import lamport.checker.replay.Run;

/** A fact that helps the user to make sense of an {@link Exploration}. It changes no verdict. */
public sealed interface Hint {
  /** The scope has unbounded rounds and a rising clock, so no search of it can end. */
  record EndlessScope() implements Hint {}

  /** Messages pile up in one channel. */
  record GrowingChannel(int from, int to, int messages) implements Hint {}

  /**
   * Some fields of one process take many values.
   *
   * @param sampled how many of its {@code localStates} were looked at
   * @param values the number of values of each such field, the highest first
   */
  record SpreadFields(int process, int sampled, int localStates, Map<String, Integer> values)
      implements Hint {}

  /** No reading of the time of day changed what a process did, so the jumps added no state. */
  record TimeChangesNothing() implements Hint {}

  /** Java PathFinder reached the limit on states in a scope that the embedded engine finished. */
  record JpfGaveUp() implements Hint {}

  /**
   * The random run that a counterexample was shrunk from.
   *
   * @param number counted from 1
   * @param schedule the words that name its schedule
   */
  record FailedRun(long number, long seed, String schedule, Run shrunk) implements Hint {}
}
