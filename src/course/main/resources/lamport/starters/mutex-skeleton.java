import lamport.model.Clocked;
import lamport.model.MutexProcess;
import lamport.model.Network;

/**
 * One process of your protocol. The checker makes several, and calls their methods in every
 * possible order. Each call is one atomic step.
 *
 * <p>Keep all state in instance fields. A step must depend on those and on its arguments alone: no
 * static state that changes, no threads, no randomness. Print what you like; it is
 * shown under its step in a counterexample.
 *
 * <p>If your algorithm does not grant in the order of the requests (condition II), say so with the
 * annotation {@link lamport.model.Promises}.
 */
public class Starter implements MutexProcess<Starter.Message>, Clocked {
  enum Kind {
    REQUEST,
    REPLY
  }

  /** Any class will do. The receiver gets a copy. */
  record Message(Kind kind, long stamp) {}

  private final int self;
  private final int processes;
  private long clock;

  /** Ids run from 0 to {@code processes - 1}. */
  public Starter(int self, int processes) {
    this.self = self;
    this.processes = processes;
  }

  /** This process now wants the resource. */
  @Override
  public void request(Network<Message> network) {
    clock++;
    network.broadcast(new Message(Kind.REQUEST, clock));
  }

  /** A message arrives. Answer with {@code network.send(from, ...)}. */
  @Override
  public void receive(int from, Message message, Network<Message> network) {
    clock = Math.max(clock, message.stamp()) + 1;
    // TODO: remember what you have learnt, and reply.
  }

  /** Asked while this process waits. It must not change any field. */
  @Override
  public boolean mayEnter() {
    // TODO: when is it safe to enter? "Always" breaks condition I; "never" breaks III.
    return true;
  }

  /** This process is done with the resource. */
  @Override
  public void release(Network<Message> network) {
    // TODO: let the others know. Tick the clock if you send.
  }

  // You may also:
  // - override mayRequest() if a process must not always request, such as a server;
  // - override onEnter(network) to act in the step in which this process enters;
  // - implement lamport.model.Timed for a timer, such as to resend a lost message;
  // - state what is true in every state, with lamport.model.Invariant and GlobalState:
  //     @Invariant
  //     static boolean neverNegative(GlobalState<Starter, Message> s) {
  //       return s.process(0).clock >= 0;
  //     }

  // Clocked is optional. With it the Clock Condition is checked too.

  /** The stamp of the latest event. */
  @Override
  public long time() {
    return clock;
  }

  /** The application sends a message of its own, which carries your clock along. */
  @Override
  public long onAppSend() {
    return ++clock;
  }

  @Override
  public void onAppReceive(long timestamp) {
    clock = Math.max(clock, timestamp) + 1;
  }
}
