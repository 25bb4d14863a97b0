package lamport.model;

/**
 * One process of any protocol. An implementation has a constructor {@code (int self, int
 * processes)}. It acts by itself in its {@link LocalAction}s, and states its own properties.
 *
 * @param <M> the type of the protocol's messages
 */
public interface ProtocolProcess<M> {
  /** Called before any other step, and again after a restart. */
  default void start(Network<M> network) {}

  /** A fresh copy of a message arrives. */
  void receive(int from, M message, Network<M> network);
}
