package lamport.problems.broadcast;

import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;
import lamport.model.BroadcastProcess;
import lamport.model.Clocked;
import lamport.model.Network;
import lamport.model.Timed;
import lamport.semantics.State;
import org.checkerframework.checker.nullness.qual.Nullable;

/**
 * A {@link BroadcastProcess} under check. Around it, and unseen by it, this class notes what it
 * delivers, and the causes of its commands: what it had issued or delivered. A clock follows every
 * message, so with one each message is a cause too, as in the paper.
 */
final class Broadcaster {
  final BroadcastProcess<@Nullable Object> own;
  final CommandNumbers commands;
  private final int self;

  /** Per process, how many of its commands this one's next would depend on. */
  private final int[] known;

  /** Per command that it has issued, what was known then. */
  int[][] causes = {};

  int[] delivered = {};

  /** Per process, how many of its first commands are all among those. */
  final int[] withoutGap;

  @SuppressWarnings("unchecked") // Its messages are its own affair.
  Broadcaster(Object own, int self, int processes) {
    this.own = (BroadcastProcess<@Nullable Object>) own;
    commands = new CommandNumbers(processes);
    this.self = self;
    known = new int[processes];
    withoutGap = new int[processes];
  }

  static Broadcaster of(State state, int process) {
    return (Broadcaster) state.process(process);
  }

  /** Whether a process has issued a command of that number. */
  static boolean isIssued(State state, CommandNumbers commands, int command) {
    return commands.isValid(command)
        && commands.count(command) <= of(state, commands.issuer(command)).causes.length;
  }

  void issue(Network<@Nullable Object> network) {
    int[][] longer = new int[causes.length + 1][];
    System.arraycopy(causes, 0, longer, 0, causes.length);
    longer[causes.length] = known.clone();
    causes = longer;
    known[self] = longer.length;
    own.broadcast(commands.of(self, longer.length), ownView(network), command -> deliver(command));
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

  /** Its timer, which sends through the same kind of network. */
  @SuppressWarnings("unchecked") // Its messages are its own affair.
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

  List<String> log() {
    return Arrays.stream(delivered)
        .mapToObj(command -> "delivers " + command)
        .collect(Collectors.toList());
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
    delivered = Arrays.copyOf(delivered, delivered.length + 1);
    delivered[delivered.length - 1] = command;
    if (commands.isValid(command)) {
      int issuer = commands.issuer(command);
      known[issuer] = Math.max(known[issuer], commands.count(command));
      while (hasDelivered(commands.of(issuer, withoutGap[issuer] + 1))) {
        withoutGap[issuer]++;
      }
    }
  }

  private boolean hasDelivered(int command) {
    for (int place = delivered.length - 1; place >= 0; place--) {
      if (delivered[place] == command) {
        return true;
      }
    }
    return false;
  }
}
