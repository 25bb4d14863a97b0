// Lamport's queue algorithm, skipping the reply when our own later request already serves as one.
import java.util.Comparator;
import java.util.NavigableSet;
import java.util.Optional;
import java.util.TreeSet;
import java.util.stream.IntStream;
import lamport.model.Clocked;
import lamport.model.MutexProcess;
import lamport.model.Network;

public class OrderedClaims implements MutexProcess<OrderedClaims.Signal>, Clocked {
  record Stamp(long at, int by) implements Comparable<Stamp> {
    @Override
    public int compareTo(Stamp that) {
      return Comparator.comparingLong(Stamp::at).thenComparingInt(Stamp::by).compare(this, that);
    }
  }

  enum Verb { CLAIM, NOTED, DONE }

  record Signal(Verb verb, Stamp stamp) {}

  private final int self;
  private final long[] latest;
  private final NavigableSet<Stamp> claims = new TreeSet<>();
  private long clock;

  public OrderedClaims(int self, int processes) {
    this.self = self;
    this.latest = new long[processes];
  }

  private Optional<Stamp> claimOf(int process) {
    return claims.stream().filter(c -> c.by() == process).findAny();
  }

  private Signal next(Verb verb) {
    return new Signal(verb, new Stamp(++clock, self));
  }

  @Override
  public void request(Network<Signal> network) {
    var signal = next(Verb.CLAIM);
    claims.add(signal.stamp());
    network.broadcast(signal);
  }

  @Override
  public void receive(int from, Signal signal, Network<Signal> network) {
    var stamp = signal.stamp();
    onAppReceive(stamp.at()); // same clock rule for both kinds of message
    latest[from] = stamp.at();
    switch (signal.verb()) {
      case CLAIM -> {
        claims.add(stamp);
        var answered = claimOf(self).map(mine -> mine.at() > stamp.at()).orElse(false);
        if (!answered) {
          network.send(from, next(Verb.NOTED));
        }
      }
      case DONE -> claimOf(from).ifPresent(claims::remove);
      default -> {}
    }
  }

  @Override
  public boolean mayEnter() {
    if (claims.isEmpty()) {
      return false;
    }
    var head = claims.first();
    return head.by() == self
        && IntStream.range(0, latest.length)
            .filter(p -> p != self)
            .allMatch(p -> latest[p] > head.at());
  }

  @Override
  public void release(Network<Signal> network) {
    claimOf(self).ifPresent(claims::remove);
    network.broadcast(next(Verb.DONE));
  }

  @Override
  public long time() {
    return clock;
  }

  @Override
  public long onAppSend() {
    return ++clock;
  }

  @Override
  public void onAppReceive(long timestamp) {
    clock = 1 + Long.max(clock, timestamp);
  }
}
