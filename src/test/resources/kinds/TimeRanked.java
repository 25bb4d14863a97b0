// Ricart-Agrawala with the time of day for a stamp. A late process can rank its request first.
import lamport.model.*;

public class TimeRanked implements MutexProcess<TimeRanked.Msg> {
  record Msg(boolean isReply, long stamp) {}

  private final int self;
  private final int processes;
  private final boolean[] deferred;
  private boolean wants;
  private long stamp;
  private int replies;

  public TimeRanked(int self, int processes) {
    this.self = self;
    this.processes = processes;
    deferred = new boolean[processes];
  }

  long next() { return System.currentTimeMillis(); }

  public void request(Network<Msg> network) {
    wants = true;
    replies = 0;
    stamp = next();
    network.broadcast(new Msg(false, stamp));
  }

  public void receive(int from, Msg m, Network<Msg> network) {
    if (m.isReply()) {
      replies++;
    } else if (wants && (stamp < m.stamp() || (stamp == m.stamp() && self < from))) {
      deferred[from] = true;
    } else {
      network.send(from, new Msg(true, 0));
    }
  }

  public boolean mayEnter() { return replies == processes - 1; }

  public void release(Network<Msg> network) {
    wants = false;
    for (int p = 0; p < processes; p++) {
      if (deferred[p]) network.send(p, new Msg(true, 0));
      deferred[p] = false;
    }
  }
}
