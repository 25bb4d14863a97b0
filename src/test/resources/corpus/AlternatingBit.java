// options: --lose 1; holds. The alternating bit protocol, towards each other process.
import java.util.*;
import java.util.function.IntConsumer;
import lamport.model.*;

@Promises({"progress", "once"})
@Processes({2, 3})
public class AlternatingBit
    implements BroadcastProcess<AlternatingBit.Frame>, Timed<AlternatingBit.Frame> {
  sealed interface Frame {}

  record Data(boolean bit, int command) implements Frame {}

  record Ack(boolean bit) implements Frame {}

  static class Link {
    final Deque<Integer> outbox = new ArrayDeque<>();
    boolean sendBit;
    boolean expectedBit;
  }

  private final Map<Integer, Link> links = new LinkedHashMap<>();

  public AlternatingBit(int self, int processes) {
    for (int peer = 0; peer < processes; peer++) {
      if (peer != self) {
        links.put(peer, new Link());
      }
    }
  }

  public void broadcast(int command, Network<Frame> network, IntConsumer deliver) {
    for (int peer : links.keySet()) {
      links.get(peer).outbox.addLast(command);
      if (links.get(peer).outbox.size() == 1) {
        sendOldest(peer, network);
      }
    }
    deliver.accept(command);
  }

  public void receive(int from, Frame frame, Network<Frame> network, IntConsumer deliver) {
    Link link = links.get(from);
    if (frame instanceof Data data) {
      if (data.bit() == link.expectedBit) {
        link.expectedBit = !link.expectedBit;
        deliver.accept(data.command());
      }
      network.send(from, new Ack(data.bit()));
    } else if (((Ack) frame).bit() == link.sendBit) {
      link.outbox.removeFirst();
      link.sendBit = !link.sendBit;
      sendOldest(from, network);
    }
  }

  private void sendOldest(int peer, Network<Frame> network) {
    Link link = links.get(peer);
    if (!link.outbox.isEmpty()) {
      network.send(peer, new Data(link.sendBit, link.outbox.getFirst()));
    }
  }

  public boolean isTimerSet() {
    return links.values().stream().anyMatch(link -> !link.outbox.isEmpty());
  }

  public void onTimeout(Network<Frame> network) {
    links.keySet().forEach(peer -> sendOldest(peer, network));
  }
}
