package lamport.problems.mutex;

import static lamport.semantics.Bound.APP_MESSAGES;
import static lamport.semantics.Bound.PROCESSES;
import static lamport.semantics.Bound.REQUESTS;
import static lamport.semantics.Bound.ROUNDS;

import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import lamport.model.MutexProcess;
import lamport.model.Network;
import lamport.model.Timed;
import lamport.semantics.Action;
import lamport.semantics.Action.NetworkEffect;
import lamport.semantics.Bound;
import lamport.semantics.Node;
import lamport.semantics.Phase;
import lamport.semantics.Problem;
import lamport.semantics.Requirement;
import lamport.semantics.Scope;
import lamport.specs.ClockCondition;
import lamport.specs.EventualGrant;
import lamport.specs.MutualExclusion;
import lamport.specs.RequestOrder;
import org.checkerframework.checker.nullness.qual.Nullable;

/**
 * The mutual exclusion problem: the actions of a {@link MutexProcess}, and the conditions that it
 * must meet.
 */
public class Mutex extends Problem {
  private static final Action START =
      action(NetworkEffect.LOCAL, "starts")
          .runs((process, network) -> process.start(network))
          .build();

  public static final Action REQUEST = request().build();

  public static final Action ENTER = entry().build();

  // These variants are for classes that override mayRequest or onEnter. The others skip those
  // calls, which saves time.
  private static final Action REQUEST_IF_ABLE =
      request().when("mayRequest", process -> process.mayRequest()).build();

  private static final Action ENTER_AND_TELL =
      entry()
          .shownAs("ENTERS", "tries to enter")
          .runs((process, network) -> process.onEnter(network))
          .build();

  @SuppressWarnings("unchecked") // A protocol gets only messages that it has sent.
  public static final Action TIMEOUT =
      Action.<Object>timeout(process -> (Timed<@Nullable Object>) process);

  public static final Action RELEASE =
      action(NetworkEffect.LOCAL, "releases")
          .in(Phase.HOLDING)
          .leadsTo(Phase.IDLE)
          .runs((process, network) -> process.release(network))
          .fair()
          .build();

  public static final Action DELIVER = Action.deliver(Mutex::receive);

  public static final Action APP_SEND =
      Action.<Object>of(NetworkEffect.SEND, "writes to")
          .shownAs("sends")
          .spends(APP_MESSAGES)
          .tells(ApplicationMessage::from)
          .build();

  /**
   * A contact outside the system. It runs no code, but it adds to happened-before for condition II.
   */
  private static final Action PHONE_CALL =
      action(NetworkEffect.CALL, "phones").spends(Bound.PHONE_CALLS).build();

  public static final Action DUPLICATE = Action.duplicate(Mutex::receive);

  public static final List<Requirement> CONDITIONS =
      List.<Requirement>of(
          ClockCondition.INSTANCE,
          MutualExclusion.INSTANCE,
          RequestOrder.INSTANCE,
          EventualGrant.INSTANCE);

  /** For a protocol with so many messages that the usual scopes are out of reach. */
  public static final class Smaller extends Mutex {
    @Override
    public List<Scope> defaultScopes(Scope base, boolean isSlow) {
      return smallerScopes(base);
    }
  }

  /** For a class with none of the optional methods. */
  public Mutex() {
    this(MutexProcess.class);
  }

  public Mutex(Class<?> type) {
    this(type, false);
  }

  public Mutex(Class<?> type, boolean readsTime) {
    super(START, actionsOf(type), CONDITIONS, readsTime);
  }

  @Override
  public Scope smallest() {
    return super.smallest().with(APP_MESSAGES, 1);
  }

  @Override
  public List<Scope> defaultScopes(Scope base, boolean isSlow) {
    return actions.contains(TIMEOUT) ? smallerScopes(base) : usualScopes(base);
  }

  private static List<Scope> smallerScopes(Scope base) {
    Scope quiet = base.with(APP_MESSAGES, 0);
    return List.of(base, quiet.with(ROUNDS, 2), quiet.with(PROCESSES, 3).with(REQUESTS, 2));
  }

  private static List<Scope> usualScopes(Scope base) {
    Scope three = base.with(PROCESSES, 3);
    return List.of(
        base,
        base.with(ROUNDS, 2),
        three.with(REQUESTS, 2),
        three.with(APP_MESSAGES, 0),
        base.with(PROCESSES, 4).with(REQUESTS, 2).with(APP_MESSAGES, 0));
  }

  @Override
  public List<Scope> widerScopes(Scope base) {
    Scope quiet = base.with(APP_MESSAGES, 0);
    Scope three = quiet.with(PROCESSES, 3);
    List<Scope> wider = new ArrayList<>();
    if (actions.contains(TIMEOUT)) {
      // With timers and faults, the usual scopes are too large to be searched in full, so they are
      // tried here within a budget.
      wider.addAll(usualScopes(base));
      wider.removeAll(smallerScopes(base));
    }
    Collections.addAll(
        wider,
        base.with(ROUNDS, 3),
        quiet.with(ROUNDS, 4),
        three.with(ROUNDS, 2),
        quiet.with(PROCESSES, 4).with(REQUESTS, 3),
        quiet.with(PROCESSES, 5).with(REQUESTS, 2),
        three.with(ROUNDS, Scope.UNBOUNDED));
    return wider;
  }

  @Override
  protected Phase initialPhase(Node node) {
    boolean holds = node.ask("holdsAtStart", process -> ((MutexProcess<?>) process).holdsAtStart());
    return holds ? Phase.HOLDING : Phase.IDLE;
  }

  private static List<Action> actionsOf(Class<?> type) {
    List<Action> all = new ArrayList<>();
    all.add(overrides(type, "mayRequest") ? REQUEST_IF_ABLE : REQUEST);
    all.add(overrides(type, "onEnter", Network.class) ? ENTER_AND_TELL : ENTER);
    all.addAll(
        List.of(
            RELEASE,
            DELIVER,
            APP_SEND,
            PHONE_CALL,
            Action.LOSE,
            DUPLICATE,
            Action.CRASH,
            Action.MISS,
            Action.RESTART));
    if (Timed.class.isAssignableFrom(type)) {
      all.add(TIMEOUT);
    }
    return List.copyOf(all);
  }

  /**
   * Whether a class overrides a default method of {@link MutexProcess}. It walks the supertypes
   * itself, because Java PathFinder's {@code getMethod} does not find default methods.
   */
  private static boolean overrides(@Nullable Class<?> type, String name, Class<?>... parameters) {
    if (type == null || type == MutexProcess.class || type.getName().startsWith("java.")) {
      return false;
    }
    try {
      return !Modifier.isStatic(type.getDeclaredMethod(name, parameters).getModifiers());
    } catch (NoSuchMethodException inherited) {
      boolean overrides = overrides(type.getSuperclass(), name, parameters);
      for (Class<?> implemented : type.getInterfaces()) {
        overrides |= overrides(implemented, name, parameters);
      }
      return overrides;
    }
  }

  private static Action.Builder<MutexProcess<@Nullable Object>> request() {
    return action(NetworkEffect.LOCAL, "requests")
        .in(Phase.IDLE)
        .startsRound()
        .leadsTo(Phase.WAITING)
        .runs((process, network) -> process.request(network));
  }

  private static Action.Builder<MutexProcess<@Nullable Object>> entry() {
    return action(NetworkEffect.LOCAL, "enters")
        .shownAs("ENTERS", "is asked whether it may enter")
        .in(Phase.WAITING)
        .when("mayEnter", process -> process.mayEnter())
        .leadsTo(Phase.HOLDING)
        .fair();
  }

  private static Action.Builder<MutexProcess<@Nullable Object>> action(
      NetworkEffect kind, String verb) {
    return Action.of(kind, verb);
  }

  private static void receive(
      MutexProcess<@Nullable Object> process,
      int from,
      @Nullable Object message,
      Network<@Nullable Object> network) {
    if (!ApplicationMessage.handle(process, message)) {
      process.receive(from, message, network);
    }
  }
}
