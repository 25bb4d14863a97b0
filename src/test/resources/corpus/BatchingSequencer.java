// options: none; holds. A sequencer that sends a batch when it is full, or when its timer fires.
import java.util.*;
import java.util.function.IntConsumer;
import lamport.model.*;

@Promises({"same-order", "causal-order", "progress", "once"})
public class BatchingSequencer
    implements BroadcastProcess<BatchingSequencer.Message>, Timed<BatchingSequencer.Message> {
  sealed interface Message {}

  record Submit(int command) implements Message {}

  record Batch(List<Integer> commands) implements Message {}

  private static final int LEADER = 0;
  private static final int FULL = 3;

  private final int processes;
  private final LinkedList<Integer> batch = new LinkedList<>();

  public BatchingSequencer(int self, int processes) {
    this.processes = processes;
  }

  public void broadcast(int command, Network<Message> network, IntConsumer deliver) {
    network.send(LEADER, new Submit(command));
  }

  public void receive(int from, Message message, Network<Message> network, IntConsumer deliver) {
    if (message instanceof Submit submit) {
      batch.addLast(submit.command());
      if (batch.size() == FULL) {
        flush(network);
      }
    } else {
      ((Batch) message).commands().forEach(deliver::accept);
    }
  }

  private void flush(Network<Message> network) {
    for (int process = 0; process < processes; process++) {
      network.send(process, new Batch(List.copyOf(batch)));
    }
    batch.clear();
  }

  public boolean isTimerSet() {
    return !batch.isEmpty();
  }

  public void onTimeout(Network<Message> network) {
    flush(network);
  }
}
