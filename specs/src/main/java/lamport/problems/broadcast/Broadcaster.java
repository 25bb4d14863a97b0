package lamport.problems.broadcast;

import lamport.model.BroadcastProcess;
import lamport.model.Clocked;
import lamport.model.Network;
import lamport.model.Timed;
import lamport.semantics.State;
import org.checkerframework.checker.nullness.qual.Nullable;

/**
 * Wraps a {@link BroadcastProcess}, and records what it delivers and the causes of each command
 * that it issues. The causes are the commands that the process had issued or delivered before. If
 * the process has a clock, every message also passes on its sender's causes, as in the paper's
 * happened-before.
 */
final class Broadcaster {
  BroadcastProcess<@Nullable Object> own;
  final DeliveryLog log;
  private final int self;

  /**
   * For each process, how many of its commands are causes of the next command that this one issues.
   */
  private final int[] known;

  Broadcaster(Object own, int self, int processes) {
    this.own = cast(own);
    log = new DeliveryLog(processes);
    this.self = self;
    known = new int[processes];
  }

  @SuppressWarnings("unchecked") // A protocol gets only messages that it has sent.
  static BroadcastProcess<@Nullable Object> cast(Object own) {
    return (BroadcastProcess<@Nullable Object>) own;
  }

  static Broadcaster of(State state, int process) {
    return (Broadcaster) state.process(process);
  }

  /** Whether it knows of a command that nobody has issued yet, because a process invented it. */
  boolean isAheadOf(State state) {
    for (int p = 0; p < known.length; p++) {
      if (known[p] > DeliveryLog.of(state, p).issued()) {
        return true;
      }
    }
    return false;
  }

  void issue(Network<@Nullable Object> network) {
    known[self] = log.noteIssue(known);
    own.broadcast(
        log.commands.of(self, known[self]), ownView(network), command -> deliver(command));
  }

  void receive(int from, @Nullable Object message, Network<@Nullable Object> network) {
    if (message instanceof CausalNote) {
      learn(((CausalNote) message).known);
      ((Clocked) own).onAppReceive(((CausalNote) message).stamp);
      return;
    }
    Object content = message;
    if (message instanceof TracingNetwork.Traced) {
      learn(((TracingNetwork.Traced) message).known);
      content = ((TracingNetwork.Traced) message).message;
    }
    own.receive(from, content, ownView(network), command -> deliver(command));
  }

  /**
   * Returns the process's timer, wrapped so that the messages that it sends carry their causes too.
   */
  @SuppressWarnings("unchecked") // A protocol gets only messages that it has sent.
  Timed<@Nullable Object> timer() {
    Timed<@Nullable Object> timer = (Timed<@Nullable Object>) own;
    return new Timed<@Nullable Object>() {
      @Override
      public boolean isTimerSet() {
        return timer.isTimerSet();
      }

      @Override
      public void onTimeout(Network<@Nullable Object> network) {
        timer.onTimeout(ownView(network));
      }
    };
  }

  CausalNote writeNote() {
    return new CausalNote(((Clocked) own).onAppSend(), known.clone());
  }

  private Network<@Nullable Object> ownView(Network<@Nullable Object> network) {
    return own instanceof Clocked ? new TracingNetwork(network, known) : network;
  }

  private void learn(int[] others) {
    for (int p = 0; p < known.length; p++) {
      known[p] = Math.max(known[p], others[p]);
    }
  }

  private void deliver(int command) {
    log.noteDelivery(command);
    if (log.commands.isValid(command)) {
      int issuer = log.commands.issuer(command);
      known[issuer] = Math.max(known[issuer], log.commands.count(command));
    }
  }
}
