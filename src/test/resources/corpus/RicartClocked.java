// options: none; holds. Ricart-Agrawala on a Lamport clock.
import java.util.*;
import lamport.model.*;

@Promises({"clock", "I", "II", "III"})
public class RicartClocked implements MutexProcess<RicartClocked.Message>, Clocked {
  sealed interface Message {
    long stamp();
  }

  record Request(long stamp) implements Message {}

  record Reply(long stamp) implements Message {}

  private final int self;
  private final int processes;
  private final List<Integer> deferred = new ArrayList<>();
  private long clock;
  private Request mine;
  private int missing;

  public RicartClocked(int self, int processes) {
    this.self = self;
    this.processes = processes;
  }

  public void request(Network<Message> network) {
    mine = new Request(++clock);
    missing = processes - 1;
    network.broadcast(mine);
  }

  public void receive(int from, Message message, Network<Message> network) {
    onAppReceive(message.stamp());
    if (message instanceof Reply) {
      missing--;
    } else if (mine != null && goesFirst(message.stamp(), from)) {
      deferred.add(from);
    } else {
      network.send(from, new Reply(clock));
    }
  }

  private boolean goesFirst(long stamp, int other) {
    return mine.stamp() < stamp || (mine.stamp() == stamp && self < other);
  }

  public boolean mayEnter() {
    return missing == 0;
  }

  public void release(Network<Message> network) {
    mine = null;
    clock++;
    deferred.forEach(other -> network.send(other, new Reply(clock)));
    deferred.clear();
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
