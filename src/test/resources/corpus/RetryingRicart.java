// options: --lose 1; holds. Ricart-Agrawala, which asks again those who have not replied.
import java.util.*;
import java.util.stream.IntStream;
import lamport.model.*;

@Promises({"I", "III"})
@Processes({2, 3})
public class RetryingRicart
    implements MutexProcess<RetryingRicart.Message>, Timed<RetryingRicart.Message> {
  sealed interface Message {}

  record Request(long number, int process) implements Message, Comparable<Request> {
    public int compareTo(Request other) {
      return number != other.number ? Long.compare(number, other.number) : process - other.process;
    }
  }

  record Reply(Request to) implements Message {}

  private final int self;
  private final int processes;
  private final Set<Integer> silent = new TreeSet<>();
  private final Set<Request> deferred = new TreeSet<>();
  private long highest;
  private Request mine;

  public RetryingRicart(int self, int processes) {
    this.self = self;
    this.processes = processes;
  }

  public void request(Network<Message> network) {
    mine = new Request(++highest, self);
    IntStream.range(0, processes).filter(other -> other != self).forEach(silent::add);
    network.broadcast(mine);
  }

  public void receive(int from, Message message, Network<Message> network) {
    if (message instanceof Request request) {
      highest = Math.max(highest, request.number());
      if (mine != null && mine.compareTo(request) < 0) {
        deferred.add(request);
      } else {
        network.send(from, new Reply(request));
      }
    } else if (((Reply) message).to().equals(mine)) {
      silent.remove(from);
    }
  }

  public boolean mayEnter() {
    return silent.isEmpty();
  }

  public void release(Network<Message> network) {
    mine = null;
    for (Request request : deferred) {
      network.send(request.process(), new Reply(request));
    }
    deferred.clear();
  }

  public boolean isTimerSet() {
    return !silent.isEmpty();
  }

  public void onTimeout(Network<Message> network) {
    for (int other : silent) {
      network.send(other, mine);
    }
  }
}
