// The paper's algorithm on copies of the model's classes, with a vector clock that runs along.
package own;

import lamport.model.Clocked;
import lamport.model.MutexProcess;
import lamport.model.Network;

public class OnTheModel implements MutexProcess<OnTheModel.Msg>, Clocked {
  enum Kind { REQUEST, ACK, RELEASE }
  record Msg(Kind kind, long stamp, long[] vector) {}

  private final MutexRules rules;
  private final VectorClock vector;

  public OnTheModel(int self, int n) {
    rules = new MutexRules(self, n, new LamportClock());
    vector = VectorClock.exact(self, n);
  }

  private Msg message(Kind kind, long stamp) {
    vector.tick();
    return new Msg(kind, stamp, vector.time());
  }

  public void request(Network<Msg> net) { net.broadcast(message(Kind.REQUEST, rules.request())); }
  public void receive(int from, Msg m, Network<Msg> net) {
    vector.receive(m.vector());
    switch (m.kind()) {
      case REQUEST -> net.send(from, message(Kind.ACK, rules.receiveRequest(from, m.stamp())));
      case RELEASE -> rules.receiveRelease(from, m.stamp());
      case ACK -> rules.hear(from, m.stamp());
    }
  }
  public boolean mayEnter() { return rules.mayEnter(); }
  public void release(Network<Msg> net) { net.broadcast(message(Kind.RELEASE, rules.release())); }
  public long time() { return rules.clock().time(); }
  public long onAppSend() { return rules.clock().tick(); }
  public void onAppReceive(long stamp) { rules.clock().receive(stamp); }
}
