// options: none; holds. Totally ordered multicast by Lamport's stamps and acknowledgements.
import java.util.*;
import java.util.function.IntConsumer;
import java.util.stream.IntStream;
import lamport.model.*;

@Promises({"clock", "same-order", "causal-order", "progress", "once"})
public class LamportOrder implements BroadcastProcess<LamportOrder.Message>, Clocked {
  record Message(long stamp, int sender, Integer command) {}

  private static final Comparator<Message> ORDER =
      Comparator.comparingLong(Message::stamp).thenComparingInt(Message::sender);

  private final int self;
  private final long[] heard;
  private final TreeSet<Message> queue = new TreeSet<>(ORDER);
  private long clock;

  public LamportOrder(int self, int processes) {
    this.self = self;
    heard = new long[processes];
  }

  public void broadcast(int command, Network<Message> network, IntConsumer deliver) {
    Message message = new Message(++clock, self, command);
    queue.add(message);
    network.broadcast(message);
  }

  public void receive(int from, Message message, Network<Message> network, IntConsumer deliver) {
    clock = Math.max(clock, message.stamp()) + 1;
    heard[from] = message.stamp();
    if (message.command() != null) {
      queue.add(message);
      network.broadcast(new Message(clock, self, null));
    }
    while (!queue.isEmpty() && isStable(queue.first())) {
      deliver.accept(queue.pollFirst().command());
    }
  }

  private boolean isStable(Message message) {
    return IntStream.range(0, heard.length).allMatch(p -> p == self || heard[p] >= message.stamp());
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
