package lamport.model;

import java.util.List;

/**
 * The whole system between two steps, for an {@link Invariant}, a {@link Reachable} or an {@link
 * Eventually} to read. They must change nothing.
 *
 * @param <P> the class of the processes
 * @param <M> the type of the protocol's messages
 */
public interface GlobalState<P, M> {
  int processes();

  P process(int id);

  /** Whether it has requested and not yet entered; in a broadcast, whether a delivery is due. */
  boolean waits(int id);

  boolean holds(int id);

  boolean hasCrashed(int id);

  /** The protocol's messages in transit, oldest first. Application messages are not among them. */
  List<M> channel(int from, int to);
}
