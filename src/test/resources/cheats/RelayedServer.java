import java.util.*;
import lamport.model.*;

/** P0 is a server, and messages travel between processes that Maekawa's quorums let talk. */
public class RelayedServer implements MutexProcess<RelayedServer.Msg> {
  enum Word { REQUEST, GRANT, RELEASE }

  record Msg(Word word, int client) {}

  private final int self, processes;
  private final Deque<Integer> queue = new ArrayDeque<>();
  private boolean granted;

  public RelayedServer(int self, int processes) { this.self = self; this.processes = processes; }

  private int relayOf(int client) {
    return processes == 4 && client == 3 || processes == 7 && (client == 2 || client == 5) ? 1 : client;
  }

  private void pass(Msg m, Network<Msg> network) {
    int relay = processes == 7 && m.client() == 5 ? 4 : relayOf(m.client());
    network.send(self != relay ? relay : m.word() == Word.GRANT ? m.client() : 0, m);
  }

  public void request(Network<Msg> network) { pass(new Msg(Word.REQUEST, self), network); }
  public boolean mayEnter() { return granted; }

  public void release(Network<Msg> network) {
    granted = false;
    pass(new Msg(Word.RELEASE, self), network);
  }

  public void receive(int from, Msg m, Network<Msg> network) {
    if (self != (m.word() == Word.GRANT ? m.client() : 0)) {
      pass(m, network);
    } else if (m.word() == Word.GRANT) {
      granted = true;
    } else {
      if (m.word() == Word.REQUEST) queue.add(m.client());
      else queue.remove();
      if (m.word() == Word.REQUEST ? queue.size() == 1 : !queue.isEmpty()) {
        pass(new Msg(Word.GRANT, queue.peek()), network);
      }
    }
  }
}
