// options: --network reorder; holds. FIFO broadcast: each sender numbers its commands.
import java.util.*;
import java.util.function.IntConsumer;
import lamport.model.*;

@Promises({"progress", "once"})
public class FifoBroadcast implements BroadcastProcess<FifoBroadcast.Data> {
  record Data(int number, int command) {}

  record Slot(int sender, int number) {}

  private final int[] expected;
  private final Map<Slot, Integer> early = new HashMap<>();
  private int sent;

  public FifoBroadcast(int self, int processes) {
    expected = new int[processes];
  }

  public void broadcast(int command, Network<Data> network, IntConsumer deliver) {
    network.broadcast(new Data(sent++, command));
    deliver.accept(command);
  }

  public void receive(int from, Data data, Network<Data> network, IntConsumer deliver) {
    early.put(new Slot(from, data.number()), data.command());
    while (early.containsKey(new Slot(from, expected[from]))) {
      deliver.accept(early.remove(new Slot(from, expected[from])));
      expected[from]++;
    }
  }
}
