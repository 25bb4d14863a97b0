import lamport.model.LocalAction;
import lamport.model.Network;
import lamport.model.ProtocolProcess;

/** Exercise: elect a leader on a one-way ring, as Chang and Roberts do. */
public class Starter implements ProtocolProcess<Starter.Message> {
  static final int NOBODY = -1;

  /** Says that a process is a candidate, or that it has won. */
  record Message(int id, boolean hasWon) {}

  private final int self;

  /** The only process that this one may send to. */
  private final int next;

  private boolean hasStood;

  /** The winner, once this process knows it. */
  private int leader = NOBODY;

  public Starter(int self, int processes) {
    this.self = self;
    next = (self + 1) % processes;
  }

  /** Any process may stand once, at any time. That may be in the middle of an election, or after it. */
  @LocalAction(when = "mayStand")
  void stand(Network<Message> network) {
    hasStood = true;
    campaign(network);
  }

  boolean mayStand() {
    return !hasStood;
  }

  void campaign(Network<Message> network) {
    network.send(next, new Message(self, false));
  }

  @Override
  public void receive(int from, Message message, Network<Message> network) {
    if (message.hasWon()) {
      leader = message.id();
      if (leader != self) {
        network.send(next, message);
      }
    } else if (message.id() == self) {
      leader = self;
      network.send(next, new Message(self, true));
    } else if (message.id() > self) {
      network.send(next, message);
    }
  }
}
