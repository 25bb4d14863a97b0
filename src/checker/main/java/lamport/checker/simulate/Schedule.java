package lamport.checker.simulate;

/** How a random run picks among its processes and channels. */
public enum Schedule {
  /** Each that can act is as likely as any other. */
  UNIFORM,
  /** Each has a speed of its own, and some are a thousand times slower than others. */
  SKEWED,
  /** The one with the highest priority acts, and now and then loses its priority. */
  PRIORITY,
  /** Each step draws a priority when it becomes possible, so a few wait for very long. */
  DELAYED,
  /** The other four in turn. */
  MIXED;

  /** How many there are besides {@link #MIXED}. */
  static final int KINDS = 4;

  Schedule ofRun(long run) {
    return this == MIXED ? values()[(int) (run % KINDS)] : this;
  }
}
