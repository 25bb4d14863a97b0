// options: none; holds. Total order by a token that moves to whoever has commands.
import java.util.*;
import java.util.function.IntConsumer;
import lamport.model.*;

@Promises({"same-order", "causal-order", "progress", "once"})
public class TokenOrder implements BroadcastProcess<TokenOrder.Message> {
  sealed interface Message {}

  record Want() implements Message {}

  record Token(int place, int[] visits) implements Message {}

  record Data(int place, int command) implements Message {}

  private final int self;
  private final int[] wanted;
  private final Deque<Integer> unsent = new ArrayDeque<>();
  private final Map<Integer, Integer> early = new TreeMap<>();
  private int[] visits;
  private int place;
  private int next;

  public TokenOrder(int self, int processes) {
    this.self = self;
    wanted = new int[processes];
    visits = self == 0 ? new int[processes] : null;
  }

  public void broadcast(int command, Network<Message> network, IntConsumer deliver) {
    if (visits == null && unsent.isEmpty()) {
      network.broadcast(new Want());
    }
    unsent.addLast(command);
    work(network, deliver);
  }

  public void receive(int from, Message message, Network<Message> network, IntConsumer deliver) {
    if (message instanceof Token token) {
      place = token.place();
      visits = token.visits();
      visits[self]++;
    } else if (message instanceof Data data) {
      early.put(data.place(), data.command());
    } else {
      wanted[from]++;
    }
    work(network, deliver);
  }

  private void work(Network<Message> network, IntConsumer deliver) {
    while (visits != null && !unsent.isEmpty()) {
      int command = unsent.removeFirst();
      early.put(place, command);
      network.broadcast(new Data(place, command));
      place++;
    }
    for (int step = 1; step < wanted.length && visits != null; step++) {
      int other = (self + step) % wanted.length;
      if (wanted[other] > visits[other]) {
        network.send(other, new Token(place, visits));
        visits = null;
      }
    }
    while (early.containsKey(next)) {
      deliver.accept(early.remove(next++));
    }
  }
}
