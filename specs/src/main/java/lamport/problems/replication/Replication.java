package lamport.problems.replication;

import java.util.Arrays;
import java.util.List;
import java.util.stream.Collectors;
import lamport.semantics.Action;
import lamport.semantics.Bound;
import lamport.semantics.History;
import lamport.semantics.Problem;
import lamport.semantics.Requirement;
import lamport.semantics.Scope;
import lamport.specs.ClockCondition;

/** What a {@link LoggingReplica} is asked to do, and what must come of it. */
public final class Replication extends Problem {
  /** A request issues a command, and waits for no resource. */
  private static final Action ISSUE =
      Action.<LoggingReplica>of(Action.Kind.LOCAL, "requests")
          .startsRound()
          .runs(LoggingReplica::issue)
          .build();

  public Replication() {
    super(
        Action.QUIET_START,
        List.of(
            ISSUE,
            Action.deliver(LoggingReplica::receive),
            Action.LOSE,
            Action.duplicate(LoggingReplica::receive),
            Action.CRASH),
        List.<Requirement>of(
            ClockCondition.INSTANCE,
            new SameOrder(),
            new CausalOrder(),
            new EventualApplication()));
  }

  @Override
  public Scope smallest() {
    return Scope.smallest().with(Bound.APP_MESSAGES, 0);
  }

  @Override
  public List<Scope> defaultScopes(Scope base, boolean isSlow) {
    return List.of(base, base.with(Bound.ROUNDS, 2), base.with(Bound.PROCESSES, 3));
  }

  @Override
  public boolean isClocked(Class<?> type) {
    return true;
  }

  @Override
  public long time(Object process) {
    return ((LoggingReplica) process).time();
  }

  @Override
  public List<String> log(Object process) {
    return Arrays.stream(((LoggingReplica) process).log().applied)
        .map(command -> "applies " + command)
        .collect(Collectors.toList());
  }

  /** "P0 has applied P1.1 then P0.1". */
  static String applied(History history, int process) {
    return Arrays.stream(LoggingReplica.of(history.state, process).log().applied)
        .map(CommandId::toString)
        .collect(Collectors.joining(" then ", "P" + process + " has applied ", ""));
  }
}
