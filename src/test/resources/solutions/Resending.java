import java.util.*;
import lamport.model.*;

/**
 * A solution to the exercise "lost-message". Requests are numbered, so that an old copy of any
 * message does nothing, and a client resends until it has an answer.
 */
public class Resending implements MutexProcess<Resending.Msg>, Timed<Resending.Msg> {
  enum Kind { REQUEST, GRANT, RELEASE, DONE }

  record Msg(Kind kind, int number) {}

  private final int self;
  private final List<Integer> queue = new ArrayList<>();
  private final int[] asked;
  private int number;
  private Kind unanswered;
  private boolean granted;

  public Resending(int self, int processes) {
    this.self = self;
    asked = new int[processes];
  }

  public boolean mayRequest() { return self != 0 && unanswered == null; }
  public boolean mayEnter() { return granted; }
  public boolean isTimerSet() { return unanswered != null; }
  public void onTimeout(Network<Msg> network) { network.send(0, new Msg(unanswered, number)); }

  public void request(Network<Msg> network) {
    number++;
    unanswered = Kind.REQUEST;
    onTimeout(network);
  }

  public void release(Network<Msg> network) {
    granted = false;
    unanswered = Kind.RELEASE;
    onTimeout(network);
  }

  public void receive(int from, Msg m, Network<Msg> network) {
    boolean isHead = !queue.isEmpty() && queue.get(0) == from && asked[from] == m.number();
    if (m.kind() == Kind.REQUEST && m.number() > asked[from]) {
      asked[from] = m.number();
      queue.add(from);
      if (queue.size() == 1) grant(network);
    } else if (m.kind() == Kind.REQUEST && isHead) {
      grant(network);
    } else if (m.kind() == Kind.RELEASE) {
      network.send(from, new Msg(Kind.DONE, m.number()));
      if (isHead) queue.remove(0);
      if (isHead && !queue.isEmpty()) grant(network);
    } else if (m.kind() != Kind.REQUEST && m.number() == number
        && unanswered == (m.kind() == Kind.GRANT ? Kind.REQUEST : Kind.RELEASE)) {
      granted = m.kind() == Kind.GRANT;
      unanswered = null;
    }
  }

  private void grant(Network<Msg> network) {
    network.send(queue.get(0), new Msg(Kind.GRANT, asked[queue.get(0)]));
  }
}
