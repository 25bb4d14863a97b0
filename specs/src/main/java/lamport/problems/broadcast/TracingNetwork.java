package lamport.problems.broadcast;

import lamport.model.Network;
import org.checkerframework.checker.nullness.qual.Nullable;

/** Adds to each message the commands that its sender depends on. */
final class TracingNetwork implements Network<@Nullable Object> {
  /** A protocol's message, together with the commands that its sender knew of. */
  static final class Traced {
    final @Nullable Object message;
    final int[] known;

    Traced(@Nullable Object message, int[] known) {
      this.message = message;
      this.known = known;
    }

    @Override
    public String toString() {
      return String.valueOf(message);
    }
  }

  private final Network<@Nullable Object> network;
  private final int[] known;

  /** The array is the sender's own, and is read at each send. */
  TracingNetwork(Network<@Nullable Object> network, int[] known) {
    this.network = network;
    this.known = known;
  }

  @Override
  public void send(int to, @Nullable Object message) {
    network.send(to, new Traced(message, known.clone()));
  }

  @Override
  public void broadcast(@Nullable Object message) {
    network.broadcast(new Traced(message, known.clone()));
  }
}
