package lamport.model;

/**
 * A process with a timer. Nothing says how long a message takes, so a set timer may fire at any
 * moment.
 *
 * @param <M> the type of the protocol's messages
 */
public interface Timed<M> {
  /** Must change nothing. */
  boolean isTimerSet();

  /** The timer fires. It stays set for as long as {@link #isTimerSet} says so. */
  void onTimeout(Network<M> network);
}
