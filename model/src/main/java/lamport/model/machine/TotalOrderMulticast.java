package lamport.model.machine;

import java.util.ArrayList;
import java.util.List;
import java.util.function.IntConsumer;
import lamport.model.BroadcastProcess;
import lamport.model.Clocked;
import lamport.model.Network;
import org.checkerframework.checker.index.qual.NonNegative;

/** The paper's state machine as a broadcast: to apply a command is to deliver it. */
public class TotalOrderMulticast implements BroadcastProcess<Notice<Integer>>, Clocked {
  /** A mistake: it does not wait to hear from all. */
  public static final class Eager extends TotalOrderMulticast {
    public Eager(int self, @NonNegative int processes) {
      super(new EagerReplica<>(self, processes, new ArrayList<>(), TotalOrderMulticast::append));
    }
  }

  /** The machine's state is the commands that are applied, and not yet delivered. */
  private final Replica<Integer, List<Integer>> replica;

  public TotalOrderMulticast(int self, @NonNegative int processes) {
    this(new Replica<>(self, processes, new ArrayList<>(), TotalOrderMulticast::append));
  }

  private TotalOrderMulticast(Replica<Integer, List<Integer>> replica) {
    this.replica = replica;
  }

  private static List<Integer> append(Integer command, List<Integer> applied) {
    applied.add(command);
    return applied;
  }

  @Override
  public void broadcast(int command, Network<Notice<Integer>> network, IntConsumer deliver) {
    replica.issue(command, network);
    handOver(deliver);
  }

  @Override
  public void receive(
      int from, Notice<Integer> notice, Network<Notice<Integer>> network, IntConsumer deliver) {
    replica.receive(from, notice, network);
    handOver(deliver);
  }

  private void handOver(IntConsumer deliver) {
    while (!replica.state().isEmpty()) {
      deliver.accept(replica.state().remove(0));
    }
  }

  @Override
  public long time() {
    return replica.clock().time();
  }

  @Override
  public long onAppSend() {
    return replica.clock().tick();
  }

  @Override
  public void onAppReceive(long timestamp) {
    replica.clock().receive(timestamp);
  }
}
