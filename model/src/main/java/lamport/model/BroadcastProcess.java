package lamport.model;

import java.util.function.IntConsumer;

/**
 * One process of an ordered broadcast. An implementation has a constructor {@code (int self, int
 * processes)}. It hands each command to {@code deliver} when its turn has come, its own too.
 *
 * @param <M> the type of the protocol's messages
 */
public interface BroadcastProcess<M> {
  /** This process issues a command. No two commands are the same number. */
  void broadcast(int command, Network<M> network, IntConsumer deliver);

  /** A fresh copy of a message arrives. */
  void receive(int from, M message, Network<M> network, IntConsumer deliver);
}
