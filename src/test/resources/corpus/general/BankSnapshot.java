// options: none; holds. Chandy and Lamport's snapshot of a bank, begun by P0. It needs FIFO channels.
import lamport.model.*;

@Promises({"keepsTotal", "finished"})
public class BankSnapshot implements ProtocolProcess<Integer> {
  private static final int MARKER = 0;
  private static final int OPENING = 2;

  private final int self;
  private final int processes;
  private final boolean[] closed;
  private int balance = OPENING;
  private boolean recording;
  private int recorded;
  private int markers;

  public BankSnapshot(int self, int processes) {
    this.self = self;
    this.processes = processes;
    closed = new boolean[processes];
  }

  @LocalAction(when = "mayPay")
  public void pay(Network<Integer> network) {
    balance--;
    network.send((self + 1) % processes, 1);
  }

  boolean mayPay() {
    return balance > 0;
  }

  @LocalAction(when = "mayBegin")
  public void record(Network<Integer> network) {
    recording = true;
    recorded = balance;
    network.broadcast(MARKER);
  }

  boolean mayBegin() {
    return self == 0 && !recording;
  }

  public void receive(int from, Integer amount, Network<Integer> network) {
    if (amount == MARKER) {
      if (!recording) {
        record(network);
      }
      closed[from] = true;
      markers++;
    } else {
      balance += amount;
      if (recording && !closed[from]) {
        recorded += amount;
      }
    }
  }

  @Invariant
  static boolean keepsTotal(GlobalState<BankSnapshot, Integer> s) {
    int total = 0;
    for (int p = 0; p < s.processes(); p++) total += s.process(p).recorded;
    return !finished(s) || total == OPENING * s.processes();
  }

  @Eventually(after = "begun")
  static boolean finished(GlobalState<BankSnapshot, Integer> s) {
    for (int p = 0; p < s.processes(); p++) {
      if (s.process(p).markers != s.processes() - 1) return false;
    }
    return true;
  }

  static boolean begun(GlobalState<BankSnapshot, Integer> s) {
    return s.process(0).recording;
  }
}
