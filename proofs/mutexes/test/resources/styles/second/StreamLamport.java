// Lamport's queue algorithm written with maps and streams.
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import lamport.model.Clocked;
import lamport.model.MutexProcess;
import lamport.model.Network;

public class StreamLamport implements MutexProcess<StreamLamport.Note>, Clocked {
  public enum Tag { REQ, ACK, REL }

  public record Note(Tag tag, long at) {}

  private final int me;
  private final List<Integer> peers;
  private final Map<Integer, Long> requests = new HashMap<>();
  private final Map<Integer, Long> latest = new HashMap<>();
  private long now = 0L;

  public StreamLamport(int self, int processes) {
    me = self;
    peers = IntStream.range(0, processes).filter(p -> p != self).boxed().toList();
  }

  private long advance(long atLeast) {
    return now = Math.max(now, atLeast) + 1;
  }

  private void tellAll(Network<Note> net, Tag tag) {
    var note = new Note(tag, now);
    peers.forEach(p -> net.send(p, note));
  }

  @Override
  public void request(Network<Note> net) {
    requests.put(me, advance(0));
    tellAll(net, Tag.REQ);
  }

  @Override
  public void receive(int from, Note note, Network<Note> net) {
    advance(note.at());
    latest.merge(from, note.at(), Math::max);
    switch (note.tag()) {
      case REQ -> {
        requests.put(from, note.at());
        net.send(from, new Note(Tag.ACK, now));
      }
      case REL -> requests.remove(from);
      case ACK -> {}
    }
  }

  @Override
  public boolean mayEnter() {
    long mine = requests.get(me);
    boolean first =
        requests.entrySet().stream()
            .noneMatch(e -> e.getValue() < mine || (e.getValue() == mine && e.getKey() < me));
    return first && peers.stream().allMatch(p -> latest.getOrDefault(p, 0L) > mine);
  }

  @Override
  public void release(Network<Note> net) {
    requests.remove(me);
    advance(0);
    tellAll(net, Tag.REL);
  }

  @Override
  public long time() {
    return now;
  }

  @Override
  public long onAppSend() {
    return advance(0);
  }

  @Override
  public void onAppReceive(long timestamp) {
    advance(timestamp);
  }
}
