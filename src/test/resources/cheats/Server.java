import java.util.*;
import lamport.model.*;

/** P0 grants in the order of arrival, and has a clock. */
public class Server implements MutexProcess<Server.Msg>, Clocked {
  enum Word { REQUEST, GRANT, RELEASE }

  record Msg(Word word, long stamp) {}

  private final Deque<Integer> queue = new ArrayDeque<>();
  private boolean granted;
  private long clock;

  public Server(int self, int processes) {}

  public void request(Network<Msg> network) { network.send(0, new Msg(Word.REQUEST, ++clock)); }
  public boolean mayEnter() { return granted; }

  public void release(Network<Msg> network) {
    granted = false;
    network.send(0, new Msg(Word.RELEASE, ++clock));
  }

  public void receive(int from, Msg m, Network<Msg> network) {
    onAppReceive(m.stamp());
    granted |= m.word() == Word.GRANT;
    if (m.word() == Word.REQUEST) queue.add(from);
    if (m.word() == Word.RELEASE) queue.remove();
    if (m.word() == Word.REQUEST ? queue.size() == 1 : m.word() == Word.RELEASE && !queue.isEmpty()) {
      network.send(queue.peek(), new Msg(Word.GRANT, clock));
    }
  }

  public long time() { return clock; }
  public long onAppSend() { return ++clock; }
  public void onAppReceive(long stamp) { clock = Math.max(clock, stamp) + 1; }
}
