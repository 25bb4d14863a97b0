// options: --crashes 1; holds. Eager reliable broadcast: everyone relays what is new.
import java.util.function.IntConsumer;
import lamport.model.*;

@Promises({"progress", "once"})
public class EagerReliable implements BroadcastProcess<EagerReliable.Data> {
  record Data(int origin, int number, int command) {}

  private final int self;
  private final int[] latest;

  public EagerReliable(int self, int processes) {
    this.self = self;
    latest = new int[processes];
  }

  public void broadcast(int command, Network<Data> network, IntConsumer deliver) {
    receive(self, new Data(self, latest[self] + 1, command), network, deliver);
  }

  public void receive(int from, Data data, Network<Data> network, IntConsumer deliver) {
    // Channels keep their order and all relay in order, so a new number is always the next.
    if (data.number() > latest[data.origin()]) {
      latest[data.origin()] = data.number();
      network.broadcast(data);
      deliver.accept(data.command());
    }
  }
}
