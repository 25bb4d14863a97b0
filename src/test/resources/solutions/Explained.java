import java.util.*;
import lamport.model.*;

/** A solution to the exercise "invariant", with the starter's algorithm in fewer lines. */
public class Explained implements MutexProcess<Explained.Message>, Clocked {
  enum Kind { REQUEST, ACK, RELEASE }

  record Message(Kind kind, long stamp) {}

  /** Whoever has heard from q has every earlier request of q: none is still on its way. */
  @Invariant
  static boolean explains(GlobalState<Explained, Message> s) {
    for (int p = 0; p < s.processes(); p++) {
      for (int q : s.process(p).heard) {
        long own = s.process(p).queue.get(p);
        if (s.channel(q, p).stream().anyMatch(m -> m.kind() == Kind.REQUEST && m.stamp() <= own)) {
          return false;
        }
      }
    }
    return true;
  }

  private final int self, others;
  private final Map<Integer, Long> queue = new TreeMap<>();
  private final Set<Integer> heard = new TreeSet<>();
  private long clock;

  public Explained(int self, int processes) { this.self = self; others = processes - 1; }

  public void request(Network<Message> network) {
    queue.put(self, ++clock);
    network.broadcast(new Message(Kind.REQUEST, clock));
  }

  public void receive(int from, Message m, Network<Message> network) {
    onAppReceive(m.stamp());
    if (m.stamp() > queue.getOrDefault(self, Long.MAX_VALUE)) heard.add(from);
    if (m.kind() == Kind.RELEASE) queue.remove(from);
    if (m.kind() == Kind.REQUEST) {
      queue.put(from, m.stamp());
      network.send(from, new Message(Kind.ACK, clock));
    }
  }

  public boolean mayEnter() {
    return heard.size() == others
        && Collections.min(queue.keySet(), Comparator.comparing(queue::get)) == self;
  }

  public void release(Network<Message> network) {
    queue.remove(self);
    heard.clear();
    network.broadcast(new Message(Kind.RELEASE, ++clock));
  }

  public long time() { return clock; }
  public long onAppSend() { return ++clock; }
  public void onAppReceive(long stamp) { clock = Math.max(clock, stamp) + 1; }
}
