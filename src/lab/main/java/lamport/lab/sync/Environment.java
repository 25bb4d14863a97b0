package lamport.lab.sync;

import lamport.lab.sync.Topology.Arc;

/**
 * Makes the choices that the paper's theorem allows: rates, delays and times of sending. Times are
 * in {@link Ticks}.
 */
interface Environment {
  long NEVER = Long.MAX_VALUE;

  /** Whether a clock starts at the rate 1 + κ, and not at 1 − κ. */
  boolean startsFast(int clock);

  /** Returns when a clock next switches between fast and slow, or {@link #NEVER}. */
  long nextSwitch(long now);

  /** Returns the time of the first message on the arc, which is at least 0 and below τ. */
  long firstSend(Arc arc);

  /** Returns how much longer than μ a message takes: at least 0 and below ξ, or 0 if ξ is 0. */
  long unpredictableDelay();
}
