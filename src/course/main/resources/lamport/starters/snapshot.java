import lamport.model.LocalAction;
import lamport.model.Network;
import lamport.model.ProtocolProcess;

/** Exercise: count a bank's money while it moves, as Chandy and Lamport do. */
public class Starter implements ProtocolProcess<Starter.Message> {
  static final int OPENING_BALANCE = 10;

  /** A payment of that amount, or a marker. */
  record Message(int amount, boolean isMarker) {}

  private final int self;
  private final int processes;
  private int balance = OPENING_BALANCE;

  // These two are for the given code and the check.
  private boolean wasAsked;
  private int trueBalance = OPENING_BALANCE;

  private boolean hasRecorded;

  /** This branch's part of the snapshot: its balance, and the money that was on its way here. */
  private int recordedBalance;

  private int recordedInTransit;

  /** Whether that part is complete. */
  private boolean isDone;

  public Starter(int self, int processes) {
    this.self = self;
    this.processes = processes;
  }

  @LocalAction(when = "hasMoney")
  void payNext(Network<Message> network) {
    changeBalance(-1);
    network.send((self + 1) % processes, new Message(1, false));
  }

  boolean hasMoney() {
    return balance > 0;
  }

  /** Any branch may begin the snapshot, and several may do so at once. */
  @LocalAction(when = "hasNotRecorded")
  void takeSnapshot(Network<Message> network) {
    wasAsked = true;
    recordState(network);
  }

  boolean hasNotRecorded() {
    return !hasRecorded;
  }

  @Override
  public void receive(int from, Message message, Network<Message> network) {
    if (message.isMarker()) {
      onMarker(from, network);
    } else {
      changeBalance(message.amount());
      onPayment(from, message.amount());
    }
  }

  private void changeBalance(int amount) {
    balance += amount;
    trueBalance += hasRecorded ? 0 : amount;
  }

  void recordState(Network<Message> network) {
    hasRecorded = true;
    recordedBalance = balance;
    network.broadcast(new Message(0, true));
    isDone = true; // TODO: some money may still be on its way here.
  }

  void onMarker(int from, Network<Message> network) {
    if (!hasRecorded) {
      recordState(network);
    }
  }

  void onPayment(int from, int amount) {
    // TODO
  }
}
