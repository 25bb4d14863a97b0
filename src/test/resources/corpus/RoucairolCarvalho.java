// options: none; holds. Roucairol-Carvalho: a permission is kept until it is asked back.
import java.util.*;
import lamport.model.*;

@Promises({"I", "III"})
public class RoucairolCarvalho implements MutexProcess<RoucairolCarvalho.Message> {
  sealed interface Message {}

  record Ask(long number) implements Message {}

  record Permit() implements Message {}

  enum State { IDLE, WAITING, HOLDING }

  private final int self;
  private final BitSet lacking = new BitSet();
  private final BitSet deferred = new BitSet();
  private State state = State.IDLE;
  private long highest;
  private long mine;

  public RoucairolCarvalho(int self, int processes) {
    this.self = self;
    lacking.set(0, self);
  }

  public void request(Network<Message> network) {
    state = State.WAITING;
    mine = ++highest;
    lacking.stream().forEach(other -> network.send(other, new Ask(mine)));
  }

  public void receive(int from, Message message, Network<Message> network) {
    if (message instanceof Ask ask) {
      highest = Math.max(highest, ask.number());
      boolean ahead = mine < ask.number() || (mine == ask.number() && self < from);
      if (state == State.HOLDING || (state == State.WAITING && ahead)) {
        deferred.set(from);
      } else {
        permit(from, network);
        if (state == State.WAITING) {
          network.send(from, new Ask(mine));
        }
      }
    } else {
      lacking.clear(from);
    }
  }

  private void permit(int other, Network<Message> network) {
    lacking.set(other);
    network.send(other, new Permit());
  }

  public boolean mayEnter() {
    return lacking.isEmpty();
  }

  public void onEnter(Network<Message> network) {
    state = State.HOLDING;
  }

  public void release(Network<Message> network) {
    state = State.IDLE;
    deferred.stream().forEach(other -> permit(other, network));
    deferred.clear();
  }
}
