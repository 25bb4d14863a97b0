package lamport.checker.search;

/**
 * A graph whose states are vectors of small, non-negative numbers. All methods are called from
 * several threads at once.
 *
 * <p>A <em>label</em> is a bit that the space sets on a state or a step, such as "breaks condition
 * I". The search finds the shortest run to each label. No bit is used for both states and steps.
 */
public interface StateSpace {
  int[] initial();

  /** For a space that caches steps: how many it has had to compute so far. */
  default long localSteps() {
    return 0;
  }

  /**
   * Called between levels. If it returns true, the search stops as if it had reached its limit on
   * states.
   */
  default boolean isTooLarge(long states, long inNextLevel) {
    return false;
  }

  /**
   * The instance that one thread should use. A space that needs scratch memory returns a new one.
   */
  default StateSpace forOneThread() {
    return this;
  }

  /** The most steps from a state to a target, up to {@link Successors#LONGEST}. */
  default int longestWay() {
    return 1;
  }

  /**
   * For a {@link Sweep}, how far the current target lies beyond the state. The high half is the
   * gain in a measure of progress. The low half is the change in a number that divides the states
   * of equal progress into groups. A sweep gives up unless each step gains progress or returns 0.
   */
  default long progress(int[] state, Successors successors) {
    return 0;
  }

  /** The labels of a state. */
  int inspect(int[] state);

  /**
   * Adds the steps from a state, in an order that does not depend on thread timing. If the {@link
   * Successors#sleepSet} is 0, it must add all of them.
   */
  void expand(int[] state, Successors successors);

  /**
   * Replaces the current target by the representative of all equivalent states, for example by
   * sorting unordered channels. Runs are rebuilt without this, so that the positions in their steps
   * stay valid.
   */
  void normalize(Successors successors);
}
