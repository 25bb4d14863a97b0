// Ricart-Agrawala as in Coulouris et al. (RELEASED / WANTED / HELD), with sealed message types.
import java.util.ArrayDeque;
import java.util.Comparator;
import java.util.HashSet;
import java.util.Queue;
import java.util.Set;
import java.util.stream.IntStream;
import lamport.model.Clocked;
import lamport.model.MutexProcess;
import lamport.model.Network;

public class WantedHeldNode implements MutexProcess<WantedHeldNode.Msg>, Clocked {
  public sealed interface Msg permits Request, Ok {
    long time();
  }

  public record Request(long time, int id) implements Msg {}

  public record Ok(long time) implements Msg {}

  private enum State {
    RELEASED,
    WANTED,
    HELD
  }

  private static final Comparator<Request> ORDER =
      Comparator.comparingLong(Request::time).thenComparingInt(Request::id);

  private final int id;
  private final int size;
  private final Set<Integer> awaiting = new HashSet<>();
  private final Queue<Request> queued = new ArrayDeque<>();
  private State state = State.RELEASED;
  private Request own;
  private long now;

  public WantedHeldNode(int self, int processes) {
    id = self;
    size = processes;
  }

  @Override
  public void request(Network<Msg> network) {
    state = State.WANTED;
    own = new Request(++now, id);
    IntStream.range(0, size).filter(p -> p != id).forEach(awaiting::add);
    network.broadcast(own);
  }

  @Override
  public void receive(int from, Msg message, Network<Msg> network) {
    witness(message.time());
    if (message instanceof Request theirs) {
      if (state == State.HELD || (state == State.WANTED && ORDER.compare(own, theirs) < 0)) {
        queued.offer(theirs);
      } else {
        network.send(from, new Ok(now));
      }
    } else if (message instanceof Ok) {
      awaiting.remove(from);
    }
  }

  @Override
  public boolean mayEnter() {
    return state == State.WANTED && awaiting.isEmpty();
  }

  @Override
  public void onEnter(Network<Msg> network) {
    state = State.HELD;
  }

  @Override
  public void release(Network<Msg> network) {
    state = State.RELEASED;
    own = null;
    now++;
    while (!queued.isEmpty()) {
      network.send(queued.poll().id(), new Ok(now));
    }
  }

  private void witness(long stamp) {
    now = Math.max(now, stamp) + 1;
  }

  @Override
  public long time() {
    return now;
  }

  @Override
  public long onAppSend() {
    return ++now;
  }

  @Override
  public void onAppReceive(long timestamp) {
    witness(timestamp);
  }
}
