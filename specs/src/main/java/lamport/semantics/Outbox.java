package lamport.semantics;

import lamport.model.Network;
import org.checkerframework.checker.nullness.qual.Nullable;

/** The network that one call of the protocol sees. It notes each send in that call's event. */
final class Outbox implements Network<@Nullable Object> {
  static final Network<@Nullable Object> DISCARDING =
      new Network<@Nullable Object>() {
        @Override
        public void send(int to, @Nullable Object message) {}

        @Override
        public void broadcast(@Nullable Object message) {}
      };

  private final Protocol protocol;
  private final Node sender;
  private final int processes;

  /** Null once the call is over, so that a protocol that keeps its network keeps no history. */
  private @Nullable Event event;

  Outbox(Protocol protocol, Node sender, int processes, Event event) {
    this.protocol = protocol;
    this.sender = sender;
    this.processes = processes;
    this.event = event;
  }

  @Override
  public void send(int to, @Nullable Object message) {
    Event open = open();
    if (to < 0 || to >= processes) {
      throw new Refusal("P" + open.process + " sends to process " + to + ", which does not exist.");
    }
    long time = sender.time();
    open.sends.add(
        new Event.Send(
            new MessageInTransit(open.process, to, false, protocol.copy(message)), time));
  }

  @Override
  public void broadcast(@Nullable Object message) {
    int self = open().process;
    for (int to = 0; to < processes; to++) {
      if (to != self) {
        send(to, message);
      }
    }
  }

  void close() {
    event = null;
  }

  private Event open() {
    if (event == null) {
      throw new Refusal("A Network is used after the call that it was passed to.");
    }
    return event;
  }
}
