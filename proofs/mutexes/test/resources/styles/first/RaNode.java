// Ricart-Agrawala with a sealed message hierarchy and a set of peers still to be heard from.
import java.util.Comparator;
import java.util.HashSet;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.IntStream;
import lamport.model.Clocked;
import lamport.model.MutexProcess;
import lamport.model.Network;

public class RaNode implements MutexProcess<RaNode.Message>, Clocked {
  public sealed interface Message permits Request, Reply {
    long sentAt();
  }

  public record Request(Ticket ticket) implements Message {
    @Override
    public long sentAt() {
      return ticket.time();
    }
  }

  public record Reply(long sentAt) implements Message {}

  public record Ticket(long time, int owner) {
    private static final Comparator<Ticket> ORDER =
        Comparator.comparingLong(Ticket::time).thenComparingInt(Ticket::owner);

    boolean precedes(Ticket that) {
      return ORDER.compare(this, that) < 0;
    }
  }

  private final int self;
  private final int processes;
  private final Set<Integer> awaiting = new HashSet<>();
  private final Set<Integer> deferred = new TreeSet<>();
  private Optional<Ticket> mine = Optional.empty();
  private long now;

  public RaNode(int self, int processes) {
    this.self = self;
    this.processes = processes;
  }

  @Override
  public void request(Network<Message> network) {
    var ticket = new Ticket(++now, self);
    mine = Optional.of(ticket);
    IntStream.range(0, processes).filter(p -> p != self).forEach(awaiting::add);
    network.broadcast(new Request(ticket));
  }

  @Override
  public void receive(int from, Message message, Network<Message> network) {
    observe(message.sentAt());
    if (message instanceof Request request) {
      // While we hold the resource, any new request is later than ours, so one test is enough.
      if (mine.map(t -> t.precedes(request.ticket())).orElse(false)) {
        deferred.add(from);
      } else {
        network.send(from, new Reply(now));
      }
    } else if (message instanceof Reply) {
      awaiting.remove(from);
    }
  }

  @Override
  public boolean mayEnter() {
    return mine.isPresent() && awaiting.isEmpty();
  }

  @Override
  public void release(Network<Message> network) {
    mine = Optional.empty();
    var reply = new Reply(++now);
    deferred.forEach(peer -> network.send(peer, reply));
    deferred.clear();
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
    return ++now;
  }

  @Override
  public void onAppReceive(long timestamp) {
    observe(timestamp);
  }
}
