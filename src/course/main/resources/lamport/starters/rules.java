import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Set;
import lamport.model.Clocked;
import lamport.model.MutexProcess;
import lamport.model.Network;

/** Exercise: the paper's five rules, with one mistake. Find it with the checker, and repair it. */
public class Starter implements MutexProcess<Starter.Message>, Clocked {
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

  public Starter(int self, int processes) {
    this.self = self;
    this.processes = processes;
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
