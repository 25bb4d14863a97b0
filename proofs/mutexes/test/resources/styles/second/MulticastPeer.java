// Ricart-Agrawala as in Coulouris et al.: RELEASED / WANTED / HELD, with a separate clock class.
import java.util.ArrayDeque;
import java.util.HashSet;
import java.util.Objects;
import java.util.Queue;
import java.util.Set;
import lamport.model.Clocked;
import lamport.model.MutexProcess;
import lamport.model.Network;

public class MulticastPeer implements MutexProcess<MulticastPeer.Packet>, Clocked {

  enum State { RELEASED, WANTED, HELD }

  enum Kind { REQUEST, REPLY }

  record Stamp(long time, int process) implements Comparable<Stamp> {
    @Override
    public int compareTo(Stamp other) {
      int byTime = Long.compare(time, other.time);
      return byTime != 0 ? byTime : Integer.compare(process, other.process);
    }
  }

  public record Packet(Kind kind, Stamp stamp) {
    public Packet {
      Objects.requireNonNull(kind, "kind");
      Objects.requireNonNull(stamp, "stamp");
    }
  }

  static final class LogicalClock {
    private long value;

    long tick() {
      value += 1;
      return value;
    }

    void witness(long seen) {
      value = Math.max(value, seen);
      tick();
    }

    long read() {
      return value;
    }
  }

  private final int self;
  private final int processes;
  private final LogicalClock clock = new LogicalClock();
  private final Set<Integer> awaiting = new HashSet<>();
  private final Queue<Stamp> queued = new ArrayDeque<>();
  private State state = State.RELEASED;
  private Stamp ownRequest;

  public MulticastPeer(int self, int processes) {
    if (self < 0 || self >= processes) {
      throw new IllegalArgumentException("bad id " + self);
    }
    this.self = self;
    this.processes = processes;
  }

  @Override
  public void request(Network<Packet> network) {
    if (state != State.RELEASED) {
      throw new IllegalStateException("request while " + state);
    }
    state = State.WANTED;
    ownRequest = nextStamp();
    for (int p = 0; p < processes; p++) {
      awaiting.add(p);
    }
    awaiting.remove(self);
    network.broadcast(new Packet(Kind.REQUEST, ownRequest));
  }

  @Override
  public void receive(int from, Packet packet, Network<Packet> network) {
    clock.witness(packet.stamp().time());
    switch (packet.kind()) {
      case REQUEST -> {
        if (mustDefer(packet.stamp())) {
          queued.offer(packet.stamp());
        } else {
          reply(from, network);
        }
      }
      case REPLY -> {
        if (!awaiting.remove(from)) {
          throw new IllegalStateException("unexpected reply from " + from);
        }
      }
    }
  }

  private boolean mustDefer(Stamp theirs) {
    return switch (state) {
      case HELD -> true;
      case WANTED -> ownRequest.compareTo(theirs) < 0;
      case RELEASED -> false;
    };
  }

  @Override
  public boolean mayEnter() {
    return state == State.WANTED && awaiting.isEmpty();
  }

  @Override
  public void onEnter(Network<Packet> network) {
    state = State.HELD;
  }

  @Override
  public void release(Network<Packet> network) {
    state = State.RELEASED;
    ownRequest = null;
    while (!queued.isEmpty()) {
      reply(queued.poll().process(), network);
    }
  }

  private void reply(int to, Network<Packet> network) {
    network.send(to, new Packet(Kind.REPLY, nextStamp()));
  }

  private Stamp nextStamp() {
    return new Stamp(clock.tick(), self);
  }

  @Override
  public long time() {
    return clock.read();
  }

  @Override
  public long onAppSend() {
    return clock.tick();
  }

  @Override
  public void onAppReceive(long timestamp) {
    clock.witness(timestamp);
  }
}
