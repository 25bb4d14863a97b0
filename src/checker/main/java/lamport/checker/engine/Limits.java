package lamport.checker.engine;

/**
 * The limits at which the search of one scope gives up.
 *
 * @param localSteps the most distinct steps of single processes; each one runs the protocol's code
 */
public record Limits(long states, long localSteps, double seconds, int depth) {
  public static final Limits NONE =
      new Limits(Long.MAX_VALUE, Long.MAX_VALUE, Double.POSITIVE_INFINITY, Integer.MAX_VALUE);

  public Limits withStates(long most) {
    return new Limits(most, localSteps, seconds, depth);
  }

  public Limits withSeconds(double most) {
    return new Limits(states, localSteps, most, depth);
  }

  /** Multiplies every limit except the time. */
  public Limits times(int factor) {
    return new Limits(states * factor, localSteps * factor, seconds, depth * factor);
  }

  public Limits aTenth() {
    return new Limits(Math.max(1, states / 10), localSteps / 10, seconds / 10, depth);
  }
}
