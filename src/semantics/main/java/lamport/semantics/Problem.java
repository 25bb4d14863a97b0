package lamport.semantics;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import lamport.model.Clocked;
import lamport.semantics.Action.NetworkEffect;
import org.checkerframework.checker.nullness.qual.Nullable;

/**
 * A kind of system under check: what its processes can do, what must hold, and in which scopes. For
 * Java PathFinder, a subclass has a public constructor that takes the class of the processes, or
 * nothing.
 */
public abstract class Problem {
  /**
   * The most messages that a channel keeps, if they are {@linkplain #offersMessages offers}. Older
   * ones are dropped.
   */
  public static final int MOST_OFFERS = 60;

  /** The action that each process takes once, before any other step. */
  public final Action start;

  /** The actions. The local ones are tried first, and otherwise they are tried in this order. */
  public final List<Action> actions;

  /**
   * The requirements, in the order in which they are reported. At most one is a {@link Liveness}.
   */
  public final List<Requirement> requirements;

  /** Whether the code of the processes may read the time of day. */
  public final boolean readsTime;

  private final @Nullable Action refusableRequest;
  private final int kindsOfRequest;
  private final @Nullable Action[] firstOfKind = new Action[NetworkEffect.values().length];

  protected Problem(Action start, List<Action> actions, List<Requirement> requirements) {
    this(start, actions, requirements, false);
  }

  /** Processes that read the time of day get the {@link WallClock#JUMPS} as further actions. */
  protected Problem(
      Action start, List<Action> actions, List<Requirement> requirements, boolean readsTime) {
    List<Action> all = new ArrayList<>(actions);
    all.addAll(readsTime ? WallClock.JUMPS : List.of());
    this.start = start;
    this.actions = List.copyOf(all);
    this.requirements = requirements;
    this.readsTime = readsTime;
    Action refusable = null;
    int kinds = 0;
    for (Action action : all) {
      if (refusable == null && action.next == Phase.WAITING && action.precondition != null) {
        refusable = action;
      }
      kinds += action.startsRound ? 1 : 0;
      if (firstOfKind[action.kind.ordinal()] == null) {
        firstOfKind[action.kind.ordinal()] = action;
      }
    }
    refusableRequest = refusable;
    kindsOfRequest = kinds;
  }

  /** Returns the smallest scope. It supplies the settings that the user does not give. */
  public Scope smallest() {
    return Scope.smallest()
        .with(Bound.APP_MESSAGES, 0)
        .with(Bound.TIMEOUTS, takes(Bound.TIMEOUTS) ? 1 : 0)
        .with(Bound.TIME_JUMPS, readsTime ? 1 : 0);
  }

  /**
   * Returns the scopes to search exhaustively. Each has the network and the faults of {@code base}.
   *
   * @param isSlow whether the engine is Java PathFinder, which can afford less
   */
  public abstract List<Scope> defaultScopes(Scope base, boolean isSlow);

  /** Returns larger scopes, which are searched only as far as a budget allows. */
  public List<Scope> widerScopes(Scope base) {
    return List.of();
  }

  /**
   * Returns a goal that some state must reach for a pass to be meaningful, such as that a command
   * is delivered; or null. The goal's {@code meaning} says what is wrong if no state reaches it.
   */
  public @Nullable StateInvariant evidence() {
    return null;
  }

  /**
   * Wraps the user's object in the one that the actions run on. A wrapper can record what the
   * user's object does.
   */
  protected Object enclose(Object own, int self, int processes) {
    return own;
  }

  /**
   * Puts a restarted user's object in the place of the old one. What a wrapper has recorded stays.
   */
  protected Object replaceOwn(Object enclosed, Object own) {
    return own;
  }

  /**
   * Returns what a wrapper has recorded, if the requirements read it as {@link State#notes};
   * otherwise null. Many states of a process have equal notes, so an engine can reuse a
   * requirement's answer.
   */
  public @Nullable Object notesOf(Object process) {
    return null;
  }

  /** Returns the user's object inside a wrapped process or message. */
  public @Nullable Object ownPartOf(@Nullable Object enclosed) {
    return enclosed;
  }

  /** Adjusts a scope, such as that of a saved run, to what this problem needs. */
  public Scope fit(Scope scope) {
    return scope;
  }

  /** Whether processes of a class have a clock. */
  public boolean isClocked(Class<?> type) {
    return Clocked.class.isAssignableFrom(type);
  }

  /** What a process's clock reads, if it has one. */
  public long time(Object process) {
    return ((Clocked) process).time();
  }

  /**
   * Calls the process's methods that otherwise only a requirement would call, so that their JML is
   * checked as part of a step.
   */
  protected void askFurtherQuestions(Node node) {}

  /** The phase of a process that has just started. */
  protected Phase initialPhase(Node node) {
    return Phase.IDLE;
  }

  /**
   * Returns a process's log, such as the commands that it has delivered. A report shows each line
   * at the step that added it.
   *
   * @param known how many lines at the start to leave out, since an earlier call has returned them
   */
  public List<String> log(Object process, int known, Function<@Nullable Object, String> wording) {
    return List.of();
  }

  /** How many lines that log has, if it can grow between two sends of one step; otherwise 0. */
  public int logSize(Object process) {
    return 0;
  }

  /**
   * Describes the stamp of a process's latest event, if the user's code makes stamps other than a
   * {@link #time}. Otherwise returns null.
   */
  public @Nullable String ownStamp(Object process, Function<@Nullable Object, String> wording) {
    return null;
  }

  /**
   * Whether a message is only an offer, which any number of later steps may receive, in any order.
   * A report then shows a message for each receipt.
   */
  public boolean offersMessages() {
    return false;
  }

  /** Whether a setting of a scope means anything here. */
  public final boolean takes(Bound bound) {
    boolean isCut = bound == Bound.MAX_CLOCK || bound == Bound.MAX_STEPS;
    return bound == Bound.PROCESSES
        || (bound == Bound.SKEW && readsTime)
        || (isCut && !offersMessages())
        || actions.stream()
            .anyMatch(
                action -> bound == Bound.ROUNDS ? action.startsRound : action.budget == bound);
  }

  /** The first action of a kind, or null. */
  public final @Nullable Action actionOf(NetworkEffect kind) {
    return firstOfKind[kind.ordinal()];
  }

  /**
   * Returns the request action if it has a precondition, so that a process can refuse; or else
   * null.
   */
  public final @Nullable Action refusableRequest() {
    return refusableRequest;
  }

  /** How many different actions count as requests. */
  public final int kindsOfRequest() {
    return kindsOfRequest;
  }

  /** The most requests that a run can make, or {@link Scope#UNBOUNDED}. */
  public final int mostRequests(Scope scope) {
    return (int)
        Math.min(scope.get(Bound.REQUESTS), (long) scope.mostRequests() * kindsOfRequest());
  }

  /**
   * Whether the problem's own requirements say what the processes are for. If not, the user must.
   */
  public boolean hasPurpose() {
    return true;
  }

  /** Whether there is a resource to grant. */
  public final boolean hasGrants() {
    return actions.stream().anyMatch(action -> action.grants());
  }
}
