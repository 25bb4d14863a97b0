package lamport.problems.replication;

import java.util.Objects;
import lamport.model.Network;
import lamport.model.machine.EagerReplica;
import lamport.model.machine.Notice;
import lamport.model.machine.Replica;
import lamport.semantics.State;
import org.checkerframework.checker.nullness.qual.Nullable;

/**
 * A {@link Replica} under check. Its machine only logs the commands, so what holds of it holds of
 * every deterministic machine. Around the replica, and unseen by it, this class follows
 * happened-before: per process, how many of its commands are in the past.
 */
public class LoggingReplica {
  /** The same around the replica that does not wait. */
  public static final class Eager extends LoggingReplica {
    public Eager(int self, int processes) {
      super(self, processes, new EagerReplica<>(self, processes, new Log(), LoggingReplica::apply));
    }
  }

  /** The state of the machine. It never changes. */
  static final class Log {
    final CommandId[] applied;

    /** The last command that was applied ahead of one that happened before it. */
    final @Nullable CommandId premature;

    Log() {
      this(new CommandId[0], null);
    }

    Log(CommandId[] applied, @Nullable CommandId premature) {
      this.applied = applied;
      this.premature = premature;
    }
  }

  /** A command, and the commands that happened before it. */
  static final class Command {
    final CommandId id;
    final int[] past;

    Command(CommandId id, int[] past) {
      this.id = id;
      this.past = past;
    }

    @Override
    public String toString() {
      return id.toString();
    }
  }

  /** A replica's message, and the commands that happened before its send. */
  static final class Traced {
    final Notice<Command> notice;
    final int[] past;

    Traced(Notice<Command> notice, int[] past) {
      this.notice = notice;
      this.past = past;
    }

    @Override
    public String toString() {
      return notice.toString();
    }
  }

  private final int self;
  private final Replica<Command, Log> replica;
  private final int[] past;

  public LoggingReplica(int self, int processes) {
    this(self, processes, new Replica<>(self, processes, new Log(), LoggingReplica::apply));
  }

  private LoggingReplica(int self, int processes, Replica<Command, Log> replica) {
    this.self = self;
    this.replica = replica;
    past = new int[processes];
  }

  static LoggingReplica of(State state, int process) {
    return (LoggingReplica) state.process(process);
  }

  private static Log apply(Command command, Log log) {
    int[] missing = command.past.clone();
    CommandId[] longer = new CommandId[log.applied.length + 1];
    for (int place = 0; place < log.applied.length; place++) {
      CommandId earlier = log.applied[place];
      missing[earlier.issuer] -= earlier.count <= command.past[earlier.issuer] ? 1 : 0;
      longer[place] = earlier;
    }
    longer[log.applied.length] = command.id;
    boolean isPremature = false;
    for (int count : missing) {
      isPremature |= count > 0;
    }
    return new Log(longer, isPremature ? command.id : log.premature);
  }

  Log log() {
    return replica.state();
  }

  int issued() {
    return past[self];
  }

  long time() {
    return replica.clock().time();
  }

  void issue(Network<@Nullable Object> network) {
    int[] before = past.clone();
    replica.issue(new Command(new CommandId(self, ++past[self]), before), tracing(network));
  }

  void receive(int from, @Nullable Object content, Network<@Nullable Object> network) {
    Traced message = (Traced) Objects.requireNonNull(content);
    for (int p = 0; p < past.length; p++) {
      past[p] = Math.max(past[p], message.past[p]);
    }
    replica.receive(from, message.notice, tracing(network));
  }

  private Network<Notice<Command>> tracing(Network<@Nullable Object> network) {
    return new Network<>() {
      @Override
      public void send(int to, Notice<Command> notice) {
        network.send(to, new Traced(notice, past.clone()));
      }

      @Override
      public void broadcast(Notice<Command> notice) {
        network.broadcast(new Traced(notice, past.clone()));
      }
    };
  }
}
