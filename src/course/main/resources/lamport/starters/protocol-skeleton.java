import lamport.model.Eventually;
import lamport.model.GlobalState;
import lamport.model.Invariant;
import lamport.model.LocalAction;
import lamport.model.Network;
import lamport.model.ProtocolProcess;
import lamport.model.Reachable;

/**
 * One process of a protocol of your own. This one spreads a rumour round a ring. The checker makes
 * several, and calls their methods in every possible order. Each call is one atomic step.
 *
 * <p>Keep all state in instance fields: no static state that changes, no threads, no randomness.
 * {@link lamport.model.Timed} adds a timer, and {@link lamport.model.Durable} marks a field that
 * survives a restart.
 */
public class Starter implements ProtocolProcess<Starter.Message> {
  /** Any class will do. The receiver gets a copy. */
  record Message(int origin) {}

  private final int self;
  private final int next;
  private boolean knows;

  /** Ids run from 0 to {@code processes - 1}. */
  public Starter(int self, int processes) {
    this.self = self;
    next = (self + 1) % processes;
  }

  /** A step that the process may take by itself, and need not. Write as many as you like. */
  @LocalAction(when = "isIgnorant")
  void gossip(Network<Message> network) {
    knows = true;
    network.send(next, new Message(self));
  }

  /** Must change nothing. */
  boolean isIgnorant() {
    return !knows;
  }

  /** A message arrives. */
  @Override
  public void receive(int from, Message message, Network<Message> network) {
    // TODO: pass the rumour on, if it is news.
    knows = true;
  }

  /** Must be true in every state. */
  @Invariant
  static boolean onlyKnowersTell(GlobalState<Starter, Message> s) {
    for (int p = 0; p < s.processes(); p++) {
      if (!s.process(p).knows && !s.channel(p, s.process(p).next).isEmpty()) {
        return false;
      }
    }
    return true;
  }

  /** Must be true in some state. */
  @Reachable
  static boolean someoneKnows(GlobalState<Starter, Message> s) {
    return knowers(s) > 0;
  }

  /** Must become true in every fair run, once someone knows. */
  @Eventually(after = "someoneKnows")
  static boolean allKnow(GlobalState<Starter, Message> s) {
    return knowers(s) == s.processes();
  }

  private static int knowers(GlobalState<Starter, Message> s) {
    int count = 0;
    for (int p = 0; p < s.processes(); p++) {
      count += s.process(p).knows ? 1 : 0;
    }
    return count;
  }
}
