import java.util.TreeMap;
import java.util.function.IntConsumer;
import lamport.model.BroadcastProcess;
import lamport.model.Network;

/** A solution to the exercise "multicast". */
public class Multicast implements BroadcastProcess<Multicast.Message> {
  /** Without a command it is an acknowledgement. */
  record Message(long stamp, Integer command) {}

  private final int self;
  private long clock;

  /** Per process, the place in the total order of its latest message. */
  private final long[] latest;

  private final TreeMap<Long, Integer> queue = new TreeMap<>();

  public Multicast(int self, int processes) {
    this.self = self;
    latest = new long[processes];
  }

  public void broadcast(int command, Network<Message> network, IntConsumer deliver) {
    queue.put(place(++clock, self), command);
    network.broadcast(new Message(clock, command));
  }

  public void receive(int from, Message message, Network<Message> network, IntConsumer deliver) {
    clock = Math.max(clock, message.stamp()) + 1;
    latest[from] = place(message.stamp(), from);
    if (message.command() != null) {
      queue.put(latest[from], message.command());
      network.broadcast(new Message(clock, null));
    }
    while (!queue.isEmpty() && isStable(queue.firstKey())) {
      deliver.accept(queue.pollFirstEntry().getValue());
    }
  }

  private long place(long stamp, int process) {
    return stamp * latest.length + process;
  }

  private boolean isStable(long place) {
    for (int p = 0; p < latest.length; p++) {
      if (p != self && latest[p] < place) {
        return false;
      }
    }
    return true;
  }
}
