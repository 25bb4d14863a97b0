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
 * Wraps a {@link BroadcastProcess}, and records what it delivers and the causes of each command
 * that it issues. The causes are the commands that the process had issued or delivered before. If
 * the process has a clock, every message also passes on its sender's causes, as in the paper's
 * happened-before.
 */
final class Broadcaster {
  BroadcastProcess<@Nullable Object> own;
  final CommandNumbers commands;
  private final int self;

  /**
   * For each process, how many of its commands are causes of the next command that this one issues.
   */
  private final int[] known;

  // The two logs double when they are full, so that a long run takes linear time.

  /** A copy of {@code known} for each command that this process has issued, one after the other. */
  private int[] causes = {};

  private int[] delivered = {};
  private int issued;
  private int deliveries;

  /** For each process, the largest n such that this one has delivered its first n commands. */
  final int[] withoutGap;

  Broadcaster(Object own, int self, int processes) {
    this.own = cast(own);
    commands = new CommandNumbers(processes);
    this.self = self;
    known = new int[processes];
    withoutGap = new int[processes];
  }

  @SuppressWarnings("unchecked") // A protocol gets only messages that it has sent.
  static BroadcastProcess<@Nullable Object> cast(Object own) {
    return (BroadcastProcess<@Nullable Object>) own;
  }

  static Broadcaster of(State state, int process) {
    return (Broadcaster) state.process(process);
  }

  /** Whether a process has issued a command of that number. */
  static boolean isIssued(State state, CommandNumbers commands, int command) {
    return commands.isValid(command)
        && commands.count(command) <= of(state, commands.issuer(command)).issued;
  }

  int issued() {
    return issued;
  }

  /** How many of a process's commands happened before this one's command of that count. */
  int causes(int count, int process) {
    return causes[(count - 1) * known.length + process];
  }

  int deliveries() {
    return deliveries;
  }

  /** The command at a place in its log, from 0. */
  int delivered(int place) {
    return delivered[place];
  }

  /** Whether it knows of a command that nobody has issued yet, because a process invented it. */
  boolean isAheadOf(State state) {
    for (int p = 0; p < known.length; p++) {
      if (known[p] > of(state, p).issued) {
        return true;
      }
    }
    return false;
  }

  /** Whether the log holds exactly the first few commands of each process, once each. */
  boolean isLogWithoutGaps() {
    int count = 0;
    for (int first : withoutGap) {
      count += first;
    }
    return count == deliveries;
  }

  /** Whether a command is among the first {@code places} entries of the log. */
  boolean hasDelivered(int command, int places) {
    for (int place = places - 1; place >= 0; place--) {
      if (delivered[place] == command) {
        return true;
      }
    }
    return false;
  }

  void issue(Network<@Nullable Object> network) {
    int end = (issued + 1) * known.length;
    causes = end > causes.length ? Arrays.copyOf(causes, 2 * end - known.length) : causes;
    System.arraycopy(known, 0, causes, end - known.length, known.length);
    known[self] = ++issued;
    own.broadcast(commands.of(self, issued), ownView(network), command -> deliver(command));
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

  List<String> log(int from) {
    return Arrays.stream(delivered, from, deliveries)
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
    if (deliveries == delivered.length) {
      delivered = Arrays.copyOf(delivered, 2 * deliveries + 1);
    }
    delivered[deliveries++] = command;
    if (commands.isValid(command)) {
      int issuer = commands.issuer(command);
      known[issuer] = Math.max(known[issuer], commands.count(command));
      while (!isLogWithoutGaps()
          && hasDelivered(commands.of(issuer, withoutGap[issuer] + 1), deliveries)) {
        withoutGap[issuer]++;
      }
    }
  }
}
