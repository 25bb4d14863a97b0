import lamport.model.LocalAction;
import lamport.model.Network;
import lamport.model.ProtocolProcess;

/** A solution: elect a leader on a one-way ring, as Chang and Roberts do. */
public class Election implements ProtocolProcess<Election.Message> {
  static final int NOBODY = -1;

  /** Says that a process is a candidate, or that it has won. */
  record Message(int id, boolean hasWon) {}

  /** No two processes have the same id, but they stand on the ring in no particular order. */
  private final int id;

  /** The winner's id, once this process knows it. */
  private int leader = NOBODY;

  private int highestSent = NOBODY;

  // These two are for the given code and the check.
  private final int neighbour;
  private boolean wasAsked;

  public Election(int self, int processes) {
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
    if (highestSent == NOBODY) {
      nominate(id, network);
    }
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
    } else if (Math.max(message.id(), id) > highestSent) {
      nominate(Math.max(message.id(), id), network);
    }
  }

  void nominate(int candidate, Network<Message> network) {
    highestSent = candidate;
    pass(new Message(candidate, false), network);
  }
}
