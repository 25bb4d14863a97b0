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

  /** How many steps had to be worked out so far, for a space that looks the others up. */
  default long localSteps() {
    return 0;
  }

  /** Asked between levels: whether to stop as at the limit on states. */
  default boolean isTooLarge(long states, long inNextLevel) {
    return false;
  }

  /** The same space for one thread alone, where that gains from working memory of its own. */
  default StateSpace forOneThread() {
    return this;
  }

  /** The most steps from a state to a target, up to {@link Successors#LONGEST}. */
  default int longestWay() {
    return 1;
  }

  /** The labels of a state. */
  int inspect(int[] state);

  /**
   * Adds the steps from a state, in an order that does not depend on thread timing. With no {@link
   * Successors#sleepSet} it adds them all.
   */
  void expand(int[] state, Successors successors);

  /**
   * Rewrites the current target to the one that stands for all that mean the same state. Runs are
   * traced without this, so that their steps keep their meaning.
   */
  void normalize(Successors successors);
}
