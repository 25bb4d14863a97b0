package lamport.semantics;

/**
 * A process's relation to the resource. In a problem without a resource, a process is idle until it
 * crashes.
 */
public enum Phase {
  IDLE,
  WAITING,
  HOLDING,
  CRASHED;

  /** This phase's bit in a set of phases. */
  final int bit = 1 << ordinal();
}
