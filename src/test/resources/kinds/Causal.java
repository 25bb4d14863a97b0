import java.util.*;
import java.util.function.IntConsumer;
import lamport.model.*;

/** Holds a command back until all that its sender had delivered is delivered here too. */
public class Causal implements BroadcastProcess<Causal.Msg> {
  record Msg(int sender, int command, int[] past) {}

  private final int self;
  private final int[] delivered;
  private final TreeMap<Integer, Msg> held = new TreeMap<>();

  public Causal(int self, int processes) {
    this.self = self;
    delivered = new int[processes];
  }

  public void broadcast(int command, Network<Msg> network, IntConsumer deliver) {
    network.broadcast(new Msg(self, command, delivered.clone()));
    delivered[self]++;
    deliver.accept(command);
  }

  public void receive(int from, Msg message, Network<Msg> network, IntConsumer deliver) {
    held.put(message.command(), message);
    for (Msg next = ready(); next != null; next = ready()) {
      held.remove(next.command());
      delivered[next.sender()]++;
      deliver.accept(next.command());
    }
  }

  private Msg ready() {
    for (Msg message : held.values()) {
      boolean isReady = true;
      for (int p = 0; p < delivered.length; p++) {
        isReady &= message.past()[p] <= delivered[p];
      }
      if (isReady) {
        return message;
      }
    }
    return null;
  }
}
