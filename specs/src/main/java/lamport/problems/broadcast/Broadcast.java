package lamport.problems.broadcast;

import static lamport.semantics.Bound.APP_MESSAGES;
import static lamport.semantics.Bound.PROCESSES;
import static lamport.semantics.Bound.REQUESTS;
import static lamport.semantics.Bound.ROUNDS;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import lamport.model.Clocked;
import lamport.model.Timed;
import lamport.semantics.Action;
import lamport.semantics.Action.NetworkEffect;
import lamport.semantics.History;
import lamport.semantics.Problem;
import lamport.semantics.Requirement;
import lamport.semantics.Scope;
import lamport.semantics.StateInvariant;
import lamport.specs.ClockCondition;
import org.checkerframework.checker.nullness.qual.Nullable;

/**
 * The ordered broadcast problem: the actions of a {@link BroadcastProcess}, and the properties that
 * it must have.
 */
public final class Broadcast extends Problem {
  /** Issuing a command counts as a request, although there is no resource to wait for. */
  private static final Action ISSUE =
      Action.<Broadcaster>of(NetworkEffect.LOCAL, "broadcasts")
          .startsRound()
          .runs((process, network) -> process.issue(network))
          .build();

  private static final Action.Handler<Broadcaster> RECEIVE =
      (process, from, message, network) -> process.receive(from, message, network);

  private static final Action APP_SEND =
      Action.<Broadcaster>of(NetworkEffect.SEND, "writes to")
          .shownAs("sends")
          .spends(APP_MESSAGES)
          .tells(process -> process.writeNote())
          .build();

  private static final Action TIMEOUT = Action.<Broadcaster>timeout(process -> process.timer());

  public Broadcast(Class<?> type) {
    this(type, false);
  }

  public Broadcast(Class<?> type, boolean readsTime) {
    super(
        Action.QUIET_START,
        actionsOf(type),
        List.<Requirement>of(
            ClockCondition.INSTANCE,
            new SameOrder(),
            new CausalOrder(),
            new EventualDelivery(),
            new DeliveredOnce()),
        readsTime);
  }

  private static List<Action> actionsOf(Class<?> type) {
    List<Action> all = new ArrayList<>(List.of(ISSUE, Action.deliver(RECEIVE)));
    // A class without a clock cannot see application messages, so it cannot be required to respect
    // the order that they create.
    if (Clocked.class.isAssignableFrom(type)) {
      all.add(APP_SEND);
    }
    all.addAll(
        List.of(Action.LOSE, Action.duplicate(RECEIVE), Action.CRASH, Action.MISS, Action.RESTART));
    if (Timed.class.isAssignableFrom(type)) {
      all.add(TIMEOUT);
    }
    return List.copyOf(all);
  }

  @Override
  public List<Scope> defaultScopes(Scope base, boolean isSlow) {
    Scope talking = base.with(APP_MESSAGES, actions.contains(APP_SEND) ? 1 : 0);
    return List.of(
        talking, base.with(ROUNDS, 2).with(REQUESTS, 3), base.with(PROCESSES, 3).with(REQUESTS, 1));
  }

  /**
   * Even the first of these have millions of states if every process acknowledges to all, including
   * itself.
   */
  @Override
  public List<Scope> widerScopes(Scope base) {
    Scope talking = base.with(APP_MESSAGES, actions.contains(APP_SEND) ? 1 : 0);
    Scope three = base.with(PROCESSES, 3);
    return List.of(
        base.with(ROUNDS, 2),
        three.with(REQUESTS, 2),
        talking.with(ROUNDS, 3),
        three,
        talking.with(PROCESSES, 3).with(ROUNDS, 2).with(REQUESTS, 2),
        three.with(ROUNDS, 2).with(REQUESTS, 4),
        base.with(PROCESSES, 4).with(REQUESTS, 2));
  }

  @Override
  public StateInvariant evidence() {
    return new SomeDelivery();
  }

  @Override
  protected Object enclose(Object own, int self, int processes) {
    return new Broadcaster(own, self, processes);
  }

  @Override
  protected Object replaceOwn(Object enclosed, Object own) {
    ((Broadcaster) enclosed).own = Broadcaster.cast(own);
    return enclosed;
  }

  @Override
  public @Nullable Object ownPartOf(@Nullable Object enclosed) {
    if (enclosed instanceof TracingNetwork.Traced) {
      return ((TracingNetwork.Traced) enclosed).message;
    }
    return enclosed instanceof Broadcaster ? ((Broadcaster) enclosed).own : enclosed;
  }

  @Override
  public long time(Object process) {
    return super.time(((Broadcaster) process).own);
  }

  @Override
  public List<String> log(Object process, int known, Function<@Nullable Object, String> wording) {
    return ((Broadcaster) process).log.lines(known);
  }

  @Override
  public int logSize(Object process) {
    return ((Broadcaster) process).log.deliveries();
  }

  @Override
  public Object notesOf(Object process) {
    return ((Broadcaster) process).log;
  }

  /** The step in which a command was issued. */
  static int issueOf(History history, int command) {
    CommandNumbers commands = new CommandNumbers(history.state.processes());
    int issuer = commands.issuer(command);
    return history
        .steps(
            step ->
                history.event(step).process == issuer
                    && history.event(step).step.action.startsRound)
        .get(commands.count(command) - 1);
  }
}
