// options: none; holds. Chandy and Misra's clean and dirty forks, one for each pair.
import java.util.*;
import lamport.model.*;

@Promises({"I", "III"})
public class HygienicForks implements MutexProcess<HygienicForks.Message> {
  enum Message { ASK, FORK }

  enum Phase { THINKING, HUNGRY, EATING }

  static class Edge {
    boolean hasFork;
    boolean dirty = true;
    boolean hasAsk;
  }

  private final Map<Integer, Edge> edges = new TreeMap<>();
  private Phase phase = Phase.THINKING;

  public HygienicForks(int self, int processes) {
    for (int other = 0; other < processes; other++) {
      if (other != self) {
        Edge edge = new Edge();
        edge.hasFork = self < other;
        edge.hasAsk = !edge.hasFork;
        edges.put(other, edge);
      }
    }
  }

  public void request(Network<Message> network) {
    phase = Phase.HUNGRY;
    edges.forEach((other, edge) -> settle(other, edge, network));
  }

  public void receive(int from, Message message, Network<Message> network) {
    Edge edge = edges.get(from);
    if (message == Message.FORK) {
      edge.hasFork = true;
      edge.dirty = false;
    } else {
      edge.hasAsk = true;
    }
    settle(from, edge, network);
  }

  private void settle(int other, Edge edge, Network<Message> network) {
    if (edge.hasAsk && edge.hasFork && edge.dirty && phase != Phase.EATING) {
      edge.hasFork = false;
      network.send(other, Message.FORK);
    }
    if (edge.hasAsk && !edge.hasFork && phase == Phase.HUNGRY) {
      edge.hasAsk = false;
      network.send(other, Message.ASK);
    }
  }

  public boolean mayEnter() {
    return edges.values().stream().allMatch(edge -> edge.hasFork);
  }

  public void onEnter(Network<Message> network) {
    phase = Phase.EATING;
  }

  public void release(Network<Message> network) {
    phase = Phase.THINKING;
    for (Map.Entry<Integer, Edge> entry : edges.entrySet()) {
      entry.getValue().dirty = true;
      settle(entry.getKey(), entry.getValue(), network);
    }
  }
}
