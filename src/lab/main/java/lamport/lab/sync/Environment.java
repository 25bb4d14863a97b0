package lamport.lab.sync;

import lamport.lab.sync.Topology.Arc;

/** The choices that the theorem leaves open. Times are in ticks. */
interface Environment {
  long NEVER = Long.MAX_VALUE;

  /** Whether a clock starts at the fast end of its range, and not at the slow one. */
  boolean startsFast(int clock);

  /** When a clock next goes to the other end, or {@link #NEVER}. */
  long nextSwitch(long now);

  /** From 0 to below τ. */
  long firstSend(Arc arc);

  /** From 0 to below ξ, or 0 if ξ is. */
  long unpredictableDelay();
}
