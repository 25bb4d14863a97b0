// options: none; holds. A client that is told to wait polls on a timer, and keeps its place in the line.
import java.util.*;
import lamport.model.*;

@Promises({"I", "III"})
public class PollingClient
    implements MutexProcess<PollingClient.Message>, Timed<PollingClient.Message> {
  enum Message { POLL, YES, NOT_YET, DONE }

  private final int server;
  private final Deque<Integer> line = new ArrayDeque<>();
  private boolean granted;
  private boolean pausing;

  public PollingClient(int self, int processes) {
    server = processes - 1;
  }

  public void request(Network<Message> network) {
    network.send(server, Message.POLL);
  }

  public void receive(int from, Message message, Network<Message> network) {
    switch (message) {
      case POLL -> {
        if (!line.contains(from)) {
          line.offerLast(from);
        }
        network.send(from, line.peekFirst() == from ? Message.YES : Message.NOT_YET);
      }
      case YES -> granted = true;
      case NOT_YET -> pausing = true;
      case DONE -> line.pollFirst();
    }
  }

  public boolean mayEnter() {
    return granted;
  }

  public void release(Network<Message> network) {
    granted = false;
    network.send(server, Message.DONE);
  }

  public boolean isTimerSet() {
    return pausing;
  }

  public void onTimeout(Network<Message> network) {
    pausing = false;
    network.send(server, Message.POLL);
  }
}
