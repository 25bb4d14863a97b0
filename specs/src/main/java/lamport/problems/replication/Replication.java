package lamport.problems.replication;

import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.stream.Collectors;
import lamport.model.Network;
import lamport.semantics.Action;
import lamport.semantics.Action.Kind;
import lamport.semantics.Bound;
import lamport.semantics.History;
import lamport.semantics.Problem;
import lamport.semantics.Requirement;
import lamport.semantics.Scope;
import lamport.specs.ClockCondition;
import org.checkerframework.checker.nullness.qual.Nullable;

/** What a {@link LoggingReplica} is asked to do, and what must come of it. */
public final class Replication extends Problem {
  /** A request issues a command, and waits for no resource. */
  private static final Action ISSUE =
      action(Kind.LOCAL, "requests")
          .startsRound()
          .runs((replica, network) -> replica.issue(network))
          .build();

  private static final Action DELIVER =
      action(Kind.RECEIVE, "receives").shownAs("gets").handles(Replication::receive).fair().build();

  private static final Action DUPLICATE =
      action(Kind.RECEIVE_COPY, "receives and keeps")
          .shownAs("gets a duplicate of")
          .spends(Bound.DUPLICATE)
          .handles(Replication::receive)
          .build();

  public Replication() {
    super(
        action(Kind.LOCAL, "starts").build(),
        List.of(ISSUE, DELIVER, Action.LOSE, DUPLICATE, Action.CRASH),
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
    List<Scope> all = List.of(base, base.with(Bound.ROUNDS, 2), base.with(Bound.PROCESSES, 3));
    return isSlow ? all.subList(0, 2) : all;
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

  private static Action.Builder<LoggingReplica> action(Kind kind, String verb) {
    return Action.of(kind, verb);
  }

  private static void receive(
      LoggingReplica replica,
      int from,
      @Nullable Object message,
      Network<@Nullable Object> network) {
    replica.receive(from, (LoggingReplica.Traced) Objects.requireNonNull(message), network);
  }
}
