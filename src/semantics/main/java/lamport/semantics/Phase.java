package lamport.semantics;

/** Where a process stands towards the resource. Without one, it is idle until it crashes. */
public enum Phase {
  IDLE,
  WAITING,
  HOLDING,
  CRASHED;

  /** What stands for it in a set of phases. */
  final int bit = 1 << ordinal();
}
