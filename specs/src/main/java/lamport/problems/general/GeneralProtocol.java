package lamport.problems.general;

import static lamport.semantics.Bound.APP_MESSAGES;
import static lamport.semantics.Bound.PROCESSES;
import static lamport.semantics.Bound.REQUESTS;
import static lamport.semantics.Bound.ROUNDS;

import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import lamport.model.Clocked;
import lamport.model.ProtocolProcess;
import lamport.model.Timed;
import lamport.problems.mutex.ApplicationMessage;
import lamport.problems.mutex.Mutex;
import lamport.semantics.Action;
import lamport.semantics.Action.NetworkEffect;
import lamport.semantics.Bound;
import lamport.semantics.Problem;
import lamport.semantics.Requirement;
import lamport.semantics.Scope;
import lamport.semantics.SomeMessage;
import lamport.semantics.StateInvariant;
import lamport.specs.ClockCondition;
import org.checkerframework.checker.nullness.qual.Nullable;

/**
 * The problem of a {@link ProtocolProcess}. Its local actions count as requests, and it sets no aim
 * of its own.
 */
public final class GeneralProtocol extends Problem {
  private static final Action START =
      Action.<ProtocolProcess<@Nullable Object>>of(NetworkEffect.LOCAL, "starts")
          .runs((process, network) -> process.start(network))
          .build();

  private static final Action.Handler<ProtocolProcess<@Nullable Object>> RECEIVE =
      (process, from, message, network) -> {
        if (!ApplicationMessage.handle(process, message)) {
          process.receive(from, message, network);
        }
      };

  public GeneralProtocol(Class<?> type) {
    this(type, false);
  }

  public GeneralProtocol(Class<?> type, boolean readsTime) {
    super(
        START,
        actionsOf(type),
        Clocked.class.isAssignableFrom(type)
            ? List.<Requirement>of(ClockCondition.INSTANCE)
            : List.of(),
        readsTime);
  }

  private static List<Action> actionsOf(Class<?> type) {
    List<Action> all = LocalActions.of(type);
    all.add(Action.deliver(RECEIVE));
    if (Clocked.class.isAssignableFrom(type)) {
      all.add(Mutex.APP_SEND);
    }
    Collections.addAll(
        all, Action.LOSE, Action.duplicate(RECEIVE), Action.CRASH, Action.MISS, Action.RESTART);
    if (Timed.class.isAssignableFrom(type)) {
      all.add(Mutex.TIMEOUT);
    }
    return all;
  }

  @Override
  public List<Scope> defaultScopes(Scope base, boolean isSlow) {
    return applicable(
        base,
        base.with(APP_MESSAGES, 1),
        base.with(ROUNDS, 2).with(REQUESTS, 3),
        base.with(PROCESSES, 3).with(REQUESTS, takes(Bound.TIMEOUTS) ? 1 : 2));
  }

  /** Nothing is known of the protocol's size, so most scopes get only a budget. */
  @Override
  public List<Scope> widerScopes(Scope base) {
    Scope three = base.with(PROCESSES, 3);
    Scope four = base.with(PROCESSES, 4);
    Scope five = base.with(PROCESSES, 5);
    List<Scope> wider =
        applicable(
            base,
            three,
            four.with(REQUESTS, 1),
            four.with(REQUESTS, 2),
            four,
            base.with(ROUNDS, 3).with(APP_MESSAGES, 1),
            three.with(ROUNDS, 2),
            five.with(REQUESTS, 2),
            three.with(ROUNDS, Scope.UNBOUNDED));
    wider.removeAll(defaultScopes(base, /* isSlow= */ false));
    return wider;
  }

  /**
   * Takes back the settings that mean nothing for this class, and drops the scopes that are then
   * equal.
   */
  private List<Scope> applicable(Scope base, Scope... scopes) {
    Set<Scope> distinct = new LinkedHashSet<>();
    for (Scope scope : scopes) {
      Scope own = scope;
      for (Bound bound : List.of(ROUNDS, REQUESTS, APP_MESSAGES)) {
        own = takes(bound) ? own : own.with(bound, base.get(bound));
      }
      distinct.add(own);
    }
    return new ArrayList<>(distinct);
  }

  @Override
  public StateInvariant evidence() {
    return new SomeMessage();
  }

  @Override
  public boolean hasPurpose() {
    return false;
  }
}
