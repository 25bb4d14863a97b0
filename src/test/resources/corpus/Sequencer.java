// options: --network reorder; holds. Total order by a fixed sequencer.
import java.util.*;
import java.util.function.IntConsumer;
import lamport.model.*;

@Promises({"same-order", "progress", "once"})
public class Sequencer implements BroadcastProcess<Sequencer.Message> {
  sealed interface Message {}

  record Submit(int command) implements Message {}

  record Ordered(long place, int command) implements Message {}

  private static final int LEADER = 0;

  private final PriorityQueue<Ordered> early =
      new PriorityQueue<>(Comparator.comparingLong(Ordered::place));
  private long assigned;
  private long delivered;

  public Sequencer(int self, int processes) {}

  public void broadcast(int command, Network<Message> network, IntConsumer deliver) {
    network.send(LEADER, new Submit(command));
  }

  public void receive(int from, Message message, Network<Message> network, IntConsumer deliver) {
    if (message instanceof Submit submit) {
      assigned += 1;
      network.broadcast(new Ordered(assigned, submit.command()));
      deliver.accept(submit.command());
    } else {
      early.add((Ordered) message);
      while (!early.isEmpty() && early.peek().place() == delivered + 1) {
        delivered += 1;
        deliver.accept(early.poll().command());
      }
    }
  }
}
