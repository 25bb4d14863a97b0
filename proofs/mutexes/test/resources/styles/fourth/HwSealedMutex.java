// Ricart-Agrawala as a RELEASED / WANTED / HELD state machine with sealed message types.
import java.util.ArrayDeque;
import java.util.HashSet;
import java.util.Queue;
import java.util.Set;
import lamport.model.Clocked;
import lamport.model.MutexProcess;
import lamport.model.Network;

public class HwSealedMutex implements MutexProcess<HwSealedMutex.Message>, Clocked {

  public sealed interface Message permits Request, Reply {
    long sentAt();
  }

  public record Request(long sentAt) implements Message {}

  public record Reply(long sentAt) implements Message {}

  private enum State {
    RELEASED,
    WANTED,
    HELD
  }

  private final int id;
  private final int peerCount;
  private final Set<Integer> replies = new HashSet<>();
  private final Queue<Integer> postponed = new ArrayDeque<>();
  private State state = State.RELEASED;
  private long now;
  private long requestedAt;

  public HwSealedMutex(int self, int processes) {
    id = self;
    peerCount = processes - 1;
  }

  @Override
  public void request(Network<Message> network) {
    state = State.WANTED;
    requestedAt = tick();
    network.broadcast(new Request(requestedAt));
  }

  @Override
  public void receive(int from, Message message, Network<Message> network) {
    observe(message.sentAt());
    if (message instanceof Request request) {
      if (shouldPostpone(request, from)) {
        postponed.offer(from);
      } else {
        network.send(from, new Reply(tick()));
      }
    } else if (message instanceof Reply) {
      replies.add(from);
    }
  }

  private boolean shouldPostpone(Request theirs, int sender) {
    return switch (state) {
      case RELEASED -> false;
      case HELD -> true;
      case WANTED -> requestedAt == theirs.sentAt() ? id < sender : requestedAt < theirs.sentAt();
    };
  }

  @Override
  public boolean mayEnter() {
    return state == State.WANTED && replies.size() == peerCount;
  }

  @Override
  public void onEnter(Network<Message> network) {
    state = State.HELD;
    replies.clear();
  }

  @Override
  public void release(Network<Message> network) {
    state = State.RELEASED;
    while (!postponed.isEmpty()) {
      network.send(postponed.poll(), new Reply(tick()));
    }
  }

  private long tick() {
    return ++now;
  }

  private void observe(long stamp) {
    now = Math.max(now, stamp) + 1;
  }

  @Override
  public long time() {
    return now;
  }

  @Override
  public long onAppSend() {
    return tick();
  }

  @Override
  public void onAppReceive(long timestamp) {
    observe(timestamp);
  }
}
