import lamport.model.LocalAction;
import lamport.model.Network;
import lamport.model.ProtocolProcess;

/** Exercise: elect a leader on a one-way ring, as Chang and Roberts do. */
public class Starter implements ProtocolProcess<Starter.Message> {
  static final int NOBODY = -1;

  /** Says that a process is a candidate, or that it has won. */
  record Message(int id, boolean hasWon) {}

  /** No two processes have the same id, but they stand on the ring in no particular order. */
  private final int id;

  /** The winner's id, once this process knows it. */
  private int leader = NOBODY;

  // These two are for the given code and the check.
  private final int neighbour;
  private boolean wasAsked;

  public Starter(int self, int processes) {
    id = (97 * self + 31 * processes) % 211;
    neighbour = (self + 1) % processes;
  }

  /** Any process may be asked to stand, once. That may be in the middle of an election, or after it. */
  @LocalAction(when = "mayStand")
  void stand(Network<Message> network) {
    wasAsked = true;
    onStand(network);
  }

  boolean mayStand() {
    return !wasAsked;
  }

  @Override
  public void receive(int from, Message message, Network<Message> network) {
    onMessage(message, network);
  }

  /** Sends to the next process on the ring. */
  void pass(Message message, Network<Message> network) {
    network.send(neighbour, message);
  }

  void onStand(Network<Message> network) {
    pass(new Message(id, false), network);
  }

  void onMessage(Message message, Network<Message> network) {
    if (message.hasWon()) {
      leader = message.id();
      if (leader != id) {
        pass(message, network);
      }
    } else if (message.id() == id) {
      leader = id;
      pass(new Message(id, true), network);
    } else if (message.id() > id) {
      pass(message, network);
    }
  }
}
