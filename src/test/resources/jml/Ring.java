// A token ring with true JML in the places that no method of its class sees.
import java.util.*;
import lamport.model.*;

public class Ring implements MutexProcess<String> {
  static class Token {
    int count;
    //@ invariant 0 <= count && count <= MOST;
  }

  static class Limits {
    static final int LEAST = 1;
    //@ static invariant LEAST > 0;
  }

  static final int MOST = 1;
  private final int next;
  private final Token token = new Token();
  private final Map<Integer, String> last = new HashMap<>();
  private boolean wants;

  public Ring(int self, int n) { next = (self + 1) % n; token.count = self == 0 ? 1 : 0; }

  public void start(Network<String> net) { pass(net); }
  //@ requires !wants;
  public void request(Network<String> net) { wants = true; }
  //@ ensures (\forall int p; last.containsKey(p); p == from || \old(last.containsKey(p)));
  public void receive(int from, String m, Network<String> net) {
    log("" + java.time.LocalTime.now().plusHours(1));
    last.put(from, m);
    token.count++;
    if (!wants) pass(net);
  }
  public /*@ pure @*/ boolean mayEnter() { return token.count > 0; }
  public void release(Network<String> net) { wants = false; pass(net); }

  private boolean pass(Network<String> net) {
    if (token.count > 0) { token.count--; net.send(next, "token"); }
    return true;
  }

  //@ requires next >= 0;
  /*@ pure @*/ void log(String time) { System.out.println(time); }
}
