// options: --lose 1; holds. A central server, whose clients number their requests and send again on a timeout.
import java.util.*;
import lamport.model.*;

@Promises({"I", "III"})
public class RetryingClient
    implements MutexProcess<RetryingClient.Message>, Timed<RetryingClient.Message> {
  enum Type { ACQUIRE, GRANT, DONE, CONFIRM }

  record Message(Type type, int round) {}

  private static final int SERVER = 0;

  private final int self;
  private final int[] finished;
  private final List<Integer> line = new ArrayList<>();
  private int round;
  private Message unanswered;

  public RetryingClient(int self, int processes) {
    this.self = self;
    finished = new int[processes];
  }

  public boolean mayRequest() {
    return self != SERVER && unanswered == null;
  }

  public void request(Network<Message> network) {
    round++;
    ask(Type.ACQUIRE, network);
  }

  public void release(Network<Message> network) {
    ask(Type.DONE, network);
  }

  private void ask(Type type, Network<Message> network) {
    unanswered = new Message(type, round);
    network.send(SERVER, unanswered);
  }

  public void receive(int from, Message message, Network<Message> network) {
    if (self == SERVER) {
      serve(from, message, network);
      return;
    }
    Type question = message.type() == Type.GRANT ? Type.ACQUIRE : Type.DONE;
    if (new Message(question, message.round()).equals(unanswered)) {
      unanswered = null;
    }
  }

  private void serve(int client, Message message, Network<Message> network) {
    if (message.type() == Type.DONE) {
      finished[client] = message.round();
      line.remove(Integer.valueOf(client));
      network.send(client, new Message(Type.CONFIRM, message.round()));
    } else if (!line.contains(client)) {
      line.add(client);
    }
    if (!line.isEmpty() && (message.type() == Type.DONE || line.get(0) == client)) {
      int head = line.get(0);
      network.send(head, new Message(Type.GRANT, finished[head] + 1));
    }
  }

  public boolean mayEnter() {
    return unanswered == null;
  }

  public boolean isTimerSet() {
    return unanswered != null;
  }

  public void onTimeout(Network<Message> network) {
    network.send(SERVER, unanswered);
  }
}
