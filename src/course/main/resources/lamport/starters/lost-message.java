import java.util.ArrayList;
import java.util.List;
import lamport.model.MutexProcess;
import lamport.model.Network;
import lamport.model.Promises;
import lamport.model.Timed;

/** Exercise: P0 is a server that grants in the order of arrival. Make it survive a lost message. */
@Promises({"I", "III"})
public class Starter implements MutexProcess<Starter.Word>, Timed<Starter.Word> {
  enum Word {
    REQUEST,
    GRANT,
    RELEASE
  }

  private static final int SERVER = 0;

  private final int self;
  private boolean granted;

  /** Only the server's. The first in it has the grant. */
  private final List<Integer> queue = new ArrayList<>();

  public Starter(int self, int processes) {
    this.self = self;
  }

  /** A client may refuse for a while, though not for ever. */
  @Override
  public boolean mayRequest() {
    return self != SERVER;
  }

  @Override
  public void request(Network<Word> network) {
    network.send(SERVER, Word.REQUEST);
  }

  @Override
  public void receive(int from, Word word, Network<Word> network) {
    if (word == Word.GRANT) {
      granted = true;
    } else if (word == Word.REQUEST) {
      queue.add(from);
      if (queue.size() == 1) {
        network.send(from, Word.GRANT);
      }
    } else {
      queue.remove(0);
      if (!queue.isEmpty()) {
        network.send(queue.get(0), Word.GRANT);
      }
    }
  }

  @Override
  public boolean mayEnter() {
    return granted;
  }

  @Override
  public void release(Network<Word> network) {
    granted = false;
    network.send(SERVER, Word.RELEASE);
  }

  @Override
  public boolean isTimerSet() {
    return false; // TODO: true while this process waits for an answer.
  }

  /** A set timer may fire at any moment, even if nothing was lost. */
  @Override
  public void onTimeout(Network<Word> network) {
    // TODO
  }
}
