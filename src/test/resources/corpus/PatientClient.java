// options: --network reorder; holds. A client asks again only once the server has confirmed its release.
import java.util.*;
import lamport.model.*;

@Promises({"I", "III"})
public class PatientClient implements MutexProcess<PatientClient.Message> {
  enum Message { ACQUIRE, GRANT, DONE, CONFIRM }

  private static final int SERVER = 0;

  private final int self;
  private final Set<Integer> line = new LinkedHashSet<>();
  private boolean granted;
  private boolean unconfirmed;

  public PatientClient(int self, int processes) {
    this.self = self;
  }

  public boolean mayRequest() {
    return self != SERVER && !unconfirmed;
  }

  public void request(Network<Message> network) {
    network.send(SERVER, Message.ACQUIRE);
  }

  public void receive(int from, Message message, Network<Message> network) {
    switch (message) {
      case ACQUIRE -> {
        if (line.isEmpty()) {
          network.send(from, Message.GRANT);
        }
        line.add(from);
      }
      case DONE -> {
        line.remove(from);
        network.send(from, Message.CONFIRM);
        line.stream().findFirst().ifPresent(next -> network.send(next, Message.GRANT));
      }
      case GRANT -> granted = true;
      case CONFIRM -> unconfirmed = false;
    }
  }

  public boolean mayEnter() {
    return granted;
  }

  public void release(Network<Message> network) {
    granted = false;
    unconfirmed = true;
    network.send(SERVER, Message.DONE);
  }
}
