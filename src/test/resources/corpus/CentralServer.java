// options: none; holds. A central server, which is a client as well.
import java.util.*;
import lamport.model.*;

@Promises({"I", "III"})
public class CentralServer implements MutexProcess<String> {
  private static final int SERVER = 0;

  private final LinkedList<Integer> line = new LinkedList<>();
  private boolean granted;

  public CentralServer(int self, int processes) {}

  public void request(Network<String> network) {
    network.send(SERVER, "request");
  }

  public void receive(int from, String message, Network<String> network) {
    switch (message) {
      case "request":
        line.addLast(from);
        if (line.size() == 1) {
          network.send(from, "grant");
        }
        break;
      case "release":
        line.removeFirst();
        if (!line.isEmpty()) {
          network.send(line.getFirst(), "grant");
        }
        break;
      default:
        granted = true;
    }
  }

  public boolean mayEnter() {
    return granted;
  }

  public void release(Network<String> network) {
    granted = false;
    network.send(SERVER, "release");
  }
}
