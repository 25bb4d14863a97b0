// options: none; holds. Lamport's mutex, with a sorted queue of requests.
import java.util.*;
import lamport.model.*;

@Promises({"clock", "I", "II", "III"})
public class LamportQueue implements MutexProcess<LamportQueue.Message>, Clocked {
  enum Type { REQUEST, ACK, RELEASE }

  record Message(Type type, long stamp) {}

  record Request(long stamp, int process) {}

  private final int self;
  private final long[] latest;
  private final TreeSet<Request> queue =
      new TreeSet<>(Comparator.comparingLong(Request::stamp).thenComparing(Request::process));
  private long clock;

  public LamportQueue(int self, int processes) {
    this.self = self;
    latest = new long[processes];
  }

  public void request(Network<Message> network) {
    clock++;
    queue.add(new Request(clock, self));
    network.broadcast(new Message(Type.REQUEST, clock));
  }

  public void receive(int from, Message message, Network<Message> network) {
    clock = Math.max(clock, message.stamp()) + 1;
    latest[from] = message.stamp();
    if (message.type() == Type.REQUEST) {
      queue.add(new Request(message.stamp(), from));
      network.send(from, new Message(Type.ACK, clock));
    } else if (message.type() == Type.RELEASE) {
      queue.removeIf(request -> request.process() == from);
    }
  }

  public boolean mayEnter() {
    Request first = queue.first();
    for (int other = 0; other < latest.length; other++) {
      if (other != self && latest[other] <= first.stamp()) {
        return false;
      }
    }
    return first.process() == self;
  }

  public void release(Network<Message> network) {
    queue.removeIf(request -> request.process() == self);
    network.broadcast(new Message(Type.RELEASE, ++clock));
  }

  public long time() {
    return clock;
  }

  public long onAppSend() {
    return ++clock;
  }

  public void onAppReceive(long stamp) {
    clock = Math.max(clock, stamp) + 1;
  }
}
