package lamport.model;

/**
 * One process of a mutual exclusion protocol. An implementation has a constructor {@code (int self,
 * int processes)}, with ids from 0. Each call is one atomic step.
 *
 * @param <M> the type of the protocol's messages
 */
public interface MutexProcess<M> {
  /** Called once, before any other step. */
  default void start(Network<M> network) {}

  /** Whether this process holds the resource after {@link #start}. Such a hold uses no round. */
  default boolean holdsAtStart() {
    return false;
  }

  /**
   * Whether it may request now. A server never may. Asked only while idle, and must change nothing.
   */
  default boolean mayRequest() {
    return true;
  }

  /** This process, which was idle, now wants the resource. */
  void request(Network<M> network);

  /** A fresh copy of a message arrives. */
  void receive(int from, M message, Network<M> network);

  /** Whether the resource is granted. Asked only while waiting, and must change nothing. */
  boolean mayEnter();

  /** This process enters. It is part of the step that grants the resource. */
  default void onEnter(Network<M> network) {}

  /** This process, which held the resource, is done with it. */
  void release(Network<M> network);
}
