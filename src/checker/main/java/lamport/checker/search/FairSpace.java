package lamport.checker.search;

/** A state space in which somebody can wait for ever. */
public interface FairSpace extends StateSpace {
  long UNFAIR = -1;

  /** One bit for each wait, such as that of a process for the resource. */
  int waiters(int[] state);

  /**
   * The fairness class of a step, or {@link #UNFAIR}. A weakly fair run takes a step of every class
   * that stays enabled.
   */
  long fairnessClass(long step);
}
