package lamport.semantics;

import lamport.model.Network;
import lamport.semantics.runtime.Jml;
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

  /**
   * The event of the current call. It is null afterwards, so that a protocol that stores its
   * network does not keep old events in its state.
   */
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
    open.addSends(sendOf(open.process, to, sender.time(), protocol.snapshot(message)));
  }

  @Override
  public void broadcast(@Nullable Object message) {
    Event open = open();
    int self = open.process;
    long time = sender.time();
    Event.Send[] sends = new Event.Send[processes - 1];
    for (int i = 0; i < sends.length; i++) {
      Object content =
          i == 0
              ? protocol.snapshot(message)
              : protocol.snapshotAgain(message, sends[0].message.content);
      sends[i] = sendOf(self, i < self ? i : i + 1, time, content);
    }
    open.addSends(sends);
  }

  private static Event.Send sendOf(int from, int to, long time, @Nullable Object content) {
    return new Event.Send(new MessageInTransit(from, to, false, content), time);
  }

  void close() {
    event = null;
  }

  private Event open() {
    if (protocol.hasContracts()) {
      Jml.requireNoClause();
    }
    if (event == null) {
      throw new Refusal("A Network is used after the call that it was passed to.");
    }
    return event;
  }
}
