// options: --lose 1; holds. Go-back-N: an acknowledgement covers all commands before it.
import java.util.*;
import java.util.function.IntConsumer;
import java.util.stream.Stream;
import lamport.model.*;

@Promises({"progress", "once"})
public class CumulativeAcks
    implements BroadcastProcess<CumulativeAcks.Packet>, Timed<CumulativeAcks.Packet> {
  interface Packet {}

  record Data(int number, int command) implements Packet {}

  record Ack(int expected) implements Packet {}

  private final int self;
  private final int[] expected;
  private final List<List<Data>> unacked;
  private int sent;

  public CumulativeAcks(int self, int processes) {
    this.self = self;
    expected = new int[processes];
    unacked = Stream.<List<Data>>generate(ArrayList::new).limit(processes).toList();
  }

  public void broadcast(int command, Network<Packet> network, IntConsumer deliver) {
    Data data = new Data(sent++, command);
    for (int peer = 0; peer < unacked.size(); peer++) {
      if (peer != self) {
        unacked.get(peer).add(data);
        network.send(peer, data);
      }
    }
    deliver.accept(command);
  }

  public void receive(int from, Packet packet, Network<Packet> network, IntConsumer deliver) {
    if (packet instanceof Data data) {
      if (data.number() == expected[from]) {
        expected[from]++;
        deliver.accept(data.command());
      }
      network.send(from, new Ack(expected[from]));
    } else if (packet instanceof Ack ack) {
      unacked.get(from).removeIf(data -> data.number() < ack.expected());
    }
  }

  public boolean isTimerSet() {
    return !unacked.stream().allMatch(List::isEmpty);
  }

  public void onTimeout(Network<Packet> network) {
    for (int peer = 0; peer < unacked.size(); peer++) {
      for (Data data : unacked.get(peer)) {
        network.send(peer, data);
      }
    }
  }
}
