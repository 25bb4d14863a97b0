// options: none; holds. Naimi-Trehel: requests reverse the path to the last requester.
import lamport.model.*;

@Promises({"I", "III"})
public class NaimiTrehel implements MutexProcess<NaimiTrehel.Message> {
  interface Message {}

  record Request(int origin) implements Message {}

  record Token() implements Message {}

  private final int self;
  private Integer last;
  private Integer next;
  private boolean hasToken;
  private boolean requesting;

  public NaimiTrehel(int self, int processes) {
    this.self = self;
    if (self == 0) {
      hasToken = true;
    } else {
      last = 0;
    }
  }

  public void request(Network<Message> network) {
    requesting = true;
    if (last != null) {
      network.send(last, new Request(self));
      last = null;
    }
  }

  public void receive(int from, Message message, Network<Message> network) {
    if (!(message instanceof Request request)) {
      hasToken = true;
      return;
    }
    if (last != null) {
      network.send(last, request);
    } else if (requesting) {
      next = request.origin();
    } else {
      handOver(request.origin(), network);
    }
    last = request.origin();
  }

  public boolean mayEnter() {
    return hasToken;
  }

  public void release(Network<Message> network) {
    requesting = false;
    if (next != null) {
      handOver(next, network);
      next = null;
    }
  }

  private void handOver(int to, Network<Message> network) {
    hasToken = false;
    network.send(to, new Token());
  }
}
