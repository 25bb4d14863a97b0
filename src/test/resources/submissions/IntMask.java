// Right verdict: wrong from 33 processes on. Ricart-Agrawala, with the missing replies as bits of an int.
import java.util.*;
import lamport.model.*;

@Promises({"I", "III"})
public class IntMask implements MutexProcess<IntMask.Msg> {
  record Msg(boolean isReply, long number) {}

  private final int self;
  private final int processes;
  private final List<Integer> deferred = new ArrayList<>();
  private long highest;
  private long number;
  private int missing;

  public IntMask(int self, int processes) {
    this.self = self;
    this.processes = processes;
  }

  public void request(Network<Msg> network) {
    number = ++highest;
    for (int p = 0; p < processes; p++) if (p != self) missing |= 1 << p;
    network.broadcast(new Msg(false, number));
  }

  public void receive(int from, Msg m, Network<Msg> network) {
    highest = Math.max(highest, m.number());
    if (m.isReply()) {
      missing &= ~(1 << from);
    } else if (number > 0 && (number < m.number() || (number == m.number() && self < from))) {
      deferred.add(from);
    } else {
      network.send(from, new Msg(true, 0));
    }
  }

  public boolean mayEnter() { return missing == 0; }

  public void release(Network<Msg> network) {
    number = 0;
    for (int p : deferred) network.send(p, new Msg(true, 0));
    deferred.clear();
  }
}
