// options: --lose 1; holds. A ring with a heartbeat. P0's timer sends the token again, and a bit tells copies apart.
import lamport.model.*;

@Promises({"I", "III"})
public class HeartbeatRing
    implements MutexProcess<HeartbeatRing.Message>, Timed<HeartbeatRing.Message> {
  sealed interface Message {}

  record Token(boolean lap) implements Message {}

  record Beat() implements Message {}

  private final int self;
  private final int next;
  private boolean lap;
  private boolean wanting;
  private boolean hasToken;

  public HeartbeatRing(int self, int processes) {
    this.self = self;
    next = (self + 1) % processes;
  }

  public void start(Network<Message> network) {
    if (self == 0) {
      lap = true;
      pass(network);
      network.send(next, new Beat());
    }
  }

  public void request(Network<Message> network) {
    wanting = true;
  }

  public void receive(int from, Message message, Network<Message> network) {
    if (!(message instanceof Token token)) {
      network.send(next, message);
    } else if (self == 0 ? token.lap() == lap : token.lap() != lap) {
      lap = !lap;
      hasToken = wanting;
      pass(network);
    } else if (self != 0) {
      // The token may have been lost further on, so a copy travels as far as P0.
      pass(network);
    }
  }

  private void pass(Network<Message> network) {
    if (!hasToken) {
      network.send(next, new Token(lap));
    }
  }

  public boolean mayEnter() {
    return hasToken;
  }

  public void release(Network<Message> network) {
    wanting = false;
    hasToken = false;
    pass(network);
  }

  public boolean isTimerSet() {
    return self == 0;
  }

  public void onTimeout(Network<Message> network) {
    pass(network);
  }
}
