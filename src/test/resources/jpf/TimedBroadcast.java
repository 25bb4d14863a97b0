import java.util.*;
import java.util.function.IntConsumer;
import lamport.model.*;

/** Sends its commands in one batch when the timer fires. A receiver empties the list that it gets. */
@Promises({"once", "progress"})
public class TimedBroadcast implements BroadcastProcess<List<Integer>>, Timed<List<Integer>> {
  private final List<Integer> batch = new ArrayList<>();

  public TimedBroadcast(int self, int processes) {}

  public void broadcast(int command, Network<List<Integer>> network, IntConsumer deliver) {
    deliver.accept(command);
    batch.add(command);
  }

  public void receive(int from, List<Integer> commands, Network<List<Integer>> network, IntConsumer deliver) {
    while (!commands.isEmpty()) deliver.accept(commands.remove(0));
  }

  public boolean isTimerSet() { return !batch.isEmpty(); }

  public void onTimeout(Network<List<Integer>> network) {
    network.broadcast(new ArrayList<>(batch));
    batch.clear();
  }
}
