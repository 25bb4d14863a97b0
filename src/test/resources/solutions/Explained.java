import java.util.*;
import lamport.model.*;

/** A solution to the exercise "invariant". */
public class Explained implements MutexProcess<Explained.Message>, Clocked {
  enum Kind {
    REQUEST,
    ACK,
    RELEASE
  }

  record Message(Kind kind, long stamp) {}

  private final int self;
  private final int processes;
  private long clock;

  /** The stamp of each process's request. */
  private final Map<Integer, Long> queue = new HashMap<>();

  /** Who has sent something stamped later than the own request. */
  private final Set<Integer> heard = new HashSet<>();

  public Explained(int self, int processes) {
    this.self = self;
    this.processes = processes;
  }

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

  /** Rule 1. */
  @Override
  public void request(Network<Message> network) {
    queue.put(self, ++clock);
    network.broadcast(new Message(Kind.REQUEST, clock));
  }

  /** Rules 2 and 4. */
  @Override
  public void receive(int from, Message message, Network<Message> network) {
    clock = Math.max(clock, message.stamp()) + 1;
    if (queue.containsKey(self) && message.stamp() > queue.get(self)) {
      heard.add(from);
    }
    if (message.kind() == Kind.REQUEST) {
      queue.put(from, message.stamp());
      network.send(from, new Message(Kind.ACK, clock));
    } else if (message.kind() == Kind.RELEASE) {
      queue.remove(from);
    }
  }

  /** Rule 3. */
  @Override
  public void release(Network<Message> network) {
    queue.remove(self);
    heard.clear();
    network.broadcast(new Message(Kind.RELEASE, ++clock));
  }

  /** Rule 5. */
  @Override
  public boolean mayEnter() {
    return isFirst(self) && heard.size() == processes - 1;
  }

  private boolean isFirst(int process) {
    long stamp = queue.get(process);
    for (int other : queue.keySet()) {
      if (queue.get(other) < stamp || (queue.get(other) == stamp && other < process)) {
        return false;
      }
    }
    return true;
  }

  @Override
  public long time() {
    return clock;
  }

  @Override
  public long onAppSend() {
    return ++clock;
  }

  @Override
  public void onAppReceive(long timestamp) {
    clock = Math.max(clock, timestamp) + 1;
  }
}
