import java.util.*;
import lamport.model.*;

/** P0 only serves. A client sends its request, and then its release, until it has an answer. */
@Promises({"I", "III"})
public class Retransmit implements MutexProcess<Retransmit.Msg>, Timed<Retransmit.Msg> {
  enum Kind { REQUEST, GRANT, RELEASE, DONE }

  record Msg(Kind kind) {
    public String toString() { return kind.name(); }
  }

  private final int self;
  private final List<Integer> queue = new ArrayList<>();
  private Kind unanswered;
  private boolean granted;

  public Retransmit(int self, int processes) {
    this.self = self;
  }

  public boolean mayRequest() {
    return self != 0 && unanswered == null;
  }

  public void request(Network<Msg> network) {
    unanswered = Kind.REQUEST;
    network.send(0, new Msg(Kind.REQUEST));
  }

  public boolean mayEnter() {
    return granted;
  }

  public void release(Network<Msg> network) {
    granted = false;
    unanswered = Kind.RELEASE;
    network.send(0, new Msg(Kind.RELEASE));
  }

  public boolean isTimerSet() {
    return unanswered != null;
  }

  public void onTimeout(Network<Msg> network) {
    network.send(0, new Msg(unanswered));
  }

  public void receive(int from, Msg message, Network<Msg> network) {
    if (message.kind() == Kind.REQUEST) {
      if (!queue.contains(from)) {
        queue.add(from);
      }
      if (queue.get(0) == from) {
        network.send(from, new Msg(Kind.GRANT));
      }
    } else if (message.kind() == Kind.RELEASE) {
      network.send(from, new Msg(Kind.DONE));
      if (queue.remove(Integer.valueOf(from)) && !queue.isEmpty()) {
        network.send(queue.get(0), new Msg(Kind.GRANT));
      }
    } else if (unanswered == (message.kind() == Kind.GRANT ? Kind.REQUEST : Kind.RELEASE)) {
      granted = message.kind() == Kind.GRANT;
      unanswered = null;
    }
  }
}
