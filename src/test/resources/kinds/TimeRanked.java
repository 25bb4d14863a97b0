// Ricart-Agrawala with the time of day for a stamp. A late process can rank its request first.
import java.util.*;
import lamport.model.*;

public class TimeRanked implements MutexProcess<TimeRanked.Msg> {
  record Msg(boolean isReply, long stamp) {}

  private final int self;
  private final int processes;
  private final List<Integer> deferred = new ArrayList<>();
  private boolean wants;
  private long stamp;
  private int replies;

  public TimeRanked(int self, int processes) {
    this.self = self;
    this.processes = processes;
  }

  long next() { return System.currentTimeMillis(); }

  void see(long other) {}

  public void request(Network<Msg> network) {
    wants = true;
    replies = 0;
    stamp = next();
    network.broadcast(new Msg(false, stamp));
  }

  public void receive(int from, Msg m, Network<Msg> network) {
    see(m.stamp());
    if (m.isReply()) {
      replies++;
    } else if (wants && (stamp < m.stamp() || (stamp == m.stamp() && self < from))) {
      deferred.add(from);
    } else {
      network.send(from, new Msg(true, 0));
    }
  }

  public boolean mayEnter() { return replies == processes - 1; }

  public void release(Network<Msg> network) {
    wants = false;
    for (int p : deferred) network.send(p, new Msg(true, 0));
    deferred.clear();
  }
}
