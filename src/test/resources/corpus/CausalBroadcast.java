// options: none; holds. Birman, Schiper and Stephenson's causal broadcast, with vectors.
import java.util.*;
import java.util.function.IntConsumer;
import java.util.stream.IntStream;
import lamport.model.*;

@Promises({"causal-order", "progress", "once"})
public class CausalBroadcast implements BroadcastProcess<CausalBroadcast.Data> {
  record Data(int sender, int[] past, int command) {}

  private final int self;
  private final int[] delivered;
  private final List<Data> pending = new ArrayList<>();

  public CausalBroadcast(int self, int processes) {
    this.self = self;
    delivered = new int[processes];
  }

  public void broadcast(int command, Network<Data> network, IntConsumer deliver) {
    network.broadcast(new Data(self, delivered.clone(), command));
    delivered[self]++;
    deliver.accept(command);
  }

  public void receive(int from, Data data, Network<Data> network, IntConsumer deliver) {
    pending.add(data);
    boolean progressed = true;
    while (progressed) {
      progressed = false;
      for (Iterator<Data> waiting = pending.iterator(); waiting.hasNext(); ) {
        Data next = waiting.next();
        if (isReady(next)) {
          waiting.remove();
          delivered[next.sender()]++;
          deliver.accept(next.command());
          progressed = true;
        }
      }
    }
  }

  private boolean isReady(Data data) {
    return IntStream.range(0, delivered.length).allMatch(p -> data.past()[p] <= delivered[p]);
  }
}
