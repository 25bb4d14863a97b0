// Lamport's algorithm with the paper's footnote: no ack if a later message already went to the requester.
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import lamport.model.Clocked;
import lamport.model.MutexProcess;
import lamport.model.Network;

public class LamportFewerAcks implements MutexProcess<LamportFewerAcks.Event>, Clocked {

  public interface Event { long ts(); }
  public record Want(long ts) implements Event {}
  public record Seen(long ts) implements Event {}
  public record Done(long ts) implements Event {}

  private final int id;
  private final List<Integer> peers;
  private final Map<Integer, Long> requests = new TreeMap<>();
  private final Map<Integer, Long> latestFrom = new HashMap<>();
  private final Map<Integer, Long> latestTo = new HashMap<>();
  private long c;

  public LamportFewerAcks(int self, int processes) {
    id = self;
    peers = IntStream.range(0, processes).filter(i -> i != self).boxed().collect(Collectors.toList());
  }

  private void post(Network<Event> net, int to, Event e) {
    latestTo.put(to, e.ts());
    net.send(to, e);
  }

  @Override public void request(Network<Event> net) {
    requests.put(id, ++c);
    peers.forEach(p -> post(net, p, new Want(c)));
  }

  @Override public void release(Network<Event> net) {
    requests.remove(id);
    ++c;
    peers.forEach(p -> post(net, p, new Done(c)));
  }

  @Override public void receive(int from, Event e, Network<Event> net) {
    onAppReceive(e.ts()); // same clock rule
    latestFrom.merge(from, e.ts(), Math::max);
    if (e instanceof Want w) {
      requests.put(from, w.ts());
      if (latestTo.getOrDefault(from, 0L) <= w.ts()) post(net, from, new Seen(c));
    } else if (e instanceof Done) {
      requests.remove(from);
    }
  }

  @Override public boolean mayEnter() {
    long mine = requests.get(id);
    int oldest = requests.entrySet().stream()
        .min(Map.Entry.<Integer, Long>comparingByValue().thenComparing(Map.Entry.comparingByKey()))
        .map(Map.Entry::getKey)
        .orElseThrow();
    return oldest == id && peers.stream().allMatch(p -> latestFrom.getOrDefault(p, 0L) > mine);
  }

  @Override public long time() { return c; }
  @Override public long onAppSend() { return ++c; }
  @Override public void onAppReceive(long timestamp) { c = 1 + Math.max(c, timestamp); }
}
