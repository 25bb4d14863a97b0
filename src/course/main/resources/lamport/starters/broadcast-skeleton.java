import java.util.function.IntConsumer;
import lamport.model.BroadcastProcess;
import lamport.model.Network;

/**
 * One process of your ordered broadcast. The checker makes several, and calls their methods in
 * every possible order. Each call is one atomic step.
 *
 * <p>Every process must deliver every command, its own too (progress), and only once (once). All
 * must deliver in one order (same-order), and no command before one that its sender had issued or
 * delivered (causal-order). If you aim at only some of these, say so with the annotation {@link
 * lamport.model.Promises}.
 *
 * <p>Keep all state in instance fields: no static state that changes, no threads, no randomness.
 * {@link lamport.model.Clocked} and {@link lamport.model.Timed} are optional.
 */
public class Starter implements BroadcastProcess<Starter.Message> {
  /** Any class will do. The receiver gets a copy. */
  record Message(int command) {}

  private final int self;
  private final int processes;

  /** Ids run from 0 to {@code processes - 1}. */
  public Starter(int self, int processes) {
    this.self = self;
    this.processes = processes;
  }

  /** This process issues a command. {@code network.broadcast} sends to all the others. */
  @Override
  public void broadcast(int command, Network<Message> network, IntConsumer deliver) {
    network.broadcast(new Message(command));
    // TODO: hold the command back until its turn has come.
    deliver.accept(command);
  }

  /** A message arrives. Answer with {@code network.send(from, ...)}. */
  @Override
  public void receive(int from, Message message, Network<Message> network, IntConsumer deliver) {
    // TODO: remember what you have learnt, and deliver each command whose turn has come.
    deliver.accept(message.command());
  }
}
