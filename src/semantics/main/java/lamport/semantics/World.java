package lamport.semantics;

import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Objects;
import java.util.function.UnaryOperator;
import lamport.semantics.Action.NetworkEffect;
import org.checkerframework.checker.nullness.qual.Nullable;

/**
 * The reference semantics: processes, channels and budgets as plain objects, which take one step at
 * a time while monitors check the requirements. Java PathFinder explores it, and every
 * counterexample is replayed on it before it is shown.
 *
 * <p>JPF interprets each step millions of times, so a step uses arrays and makes few calls.
 */
public final class World implements State {
  final Protocol protocol;
  private final Problem problem;
  private final Scope scope;
  private final Node[] nodes;
  private final Channels channels;
  private final Budgets budgets;

  /** The liveness requirements that are watched, or else the problem's own. */
  private final Liveness[] awaited;

  private final Monitor[] monitors;

  /** The requirement that each monitor checks, in the same order. */
  private final List<Requirement> watched = new ArrayList<>();

  private final boolean countsSteps;
  private final boolean dropsOldOffers;

  /** The problem's actions, without those for which the scope has no budget at all. */
  private final Action[] localActions;

  private final Action[] otherActions;
  private final @Nullable Action timeout;

  /** Makes a world that monitors only the given requirements. Call {@link #start} next. */
  public World(Protocol protocol, Scope scope, Collection<Requirement> requirements) {
    this.protocol = protocol;
    problem = protocol.problem;
    timeout = problem.actionOf(NetworkEffect.TIMEOUT);
    this.scope = scope;
    Node[] all = new Node[scope.processes()];
    for (int p = 0; p < all.length; p++) {
      all[p] = protocol.node(p, scope);
    }
    nodes = all;
    channels = new Channels(all.length);
    budgets = new Budgets(scope);
    awaited =
        Liveness.allIn(Liveness.in(requirements) != null ? requirements : problem.requirements)
            .toArray(new Liveness[0]);
    countsSteps = scope.limits(Bound.MAX_STEPS);
    dropsOldOffers = problem.offersMessages();
    List<Monitor> wanted = new ArrayList<>();
    for (Requirement requirement : requirements) {
      Monitor monitor = protocol.isSubjectTo(requirement) ? requirement.monitor(scope) : null;
      if (monitor != null) {
        wanted.add(monitor);
        watched.add(requirement);
      }
    }
    monitors = wanted.toArray(new Monitor[0]);
    List<Action> local = new ArrayList<>();
    List<Action> other = new ArrayList<>();
    for (Action action : problem.actions) {
      if (budgets.allow(action) && action.kind != NetworkEffect.TIMEOUT) {
        (action.kind == NetworkEffect.LOCAL ? local : other).add(action);
      }
    }
    localActions = local.toArray(new Action[0]);
    otherActions = other.toArray(new Action[0]);
  }

  /** Creates and starts the processes in turn, up to the first that throws. */
  public List<Event> start() {
    List<Event> events = new ArrayList<>();
    for (int p = 0; p < nodes.length && (p == 0 || events.get(p - 1).thrown == null); p++) {
      events.add(finish(nodes[p].take(new Step(problem.start, p), null)));
    }
    return events;
  }

  /**
   * Copies the state of another world, instead of calling {@link #start}. The other world's scope
   * must not be wider than this one's, and it must monitor all of this one's requirements.
   *
   * @param copier makes a deep copy of a process
   */
  public void copyFrom(World other, UnaryOperator<Object> copier) {
    for (int p = 0; p < nodes.length; p++) {
      nodes[p].copyFrom(other.nodes[p], copier);
    }
    for (MessageInTransit message : other.channels.inTransit()) {
      channels.add(message.copy());
    }
    budgets.copyFrom(other.budgets);
    for (int at = 0; at < monitors.length; at++) {
      monitors[at] = other.monitorOf(watched.get(at)).copy();
    }
  }

  /** The steps that can come next. Some of them may lead outside the scope. */
  public List<Step> enabled() {
    return enabled(/* onEvery= */ true);
  }

  /**
   * Like {@link #enabled()}, but if {@code onEvery} is false, only the oldest message of each
   * channel is considered. That is enough for {@link #deadlocks}, and its cost does not grow with
   * the channels.
   */
  public List<Step> enabled(boolean onEvery) {
    List<Step> steps = new ArrayList<>();
    for (int p = 0; p < nodes.length; p++) {
      Node node = nodes[p];
      int phase = node.phase.bit;
      for (Action action : localActions) {
        if ((action.phases & phase) != 0 && budgets.allow(action) && node.isEnabled(action)) {
          steps.add(new Step(action, p, Step.NOBODY, 0));
        }
      }
    }
    for (Action action : otherActions) {
      if (budgets.allow(action)) {
        addSteps(action, onEvery, steps);
      }
    }
    if (timeout != null && mayTimeOut(timeout)) {
      addSteps(timeout, onEvery, steps);
    }
    return steps;
  }

  /**
   * Returns the timeouts whose timers are set, but which the budget does not allow now. A loop that
   * postpones one of them throughout is not fair.
   */
  public List<Step> postponed() {
    List<Step> steps = new ArrayList<>(0);
    if (timeout != null && !mayTimeOut(timeout)) {
      addSteps(timeout, /* onEvery= */ false, steps);
    }
    return steps;
  }

  /** Whether {@link #enabled} would list a step, without listing all the others. */
  public boolean isEnabled(Step step) {
    if (step.is(NetworkEffect.TIMEOUT) ? !mayTimeOut(step.action) : !allows(step.action)) {
      return false;
    } else if (step.action.kind.takesMessage()) {
      return step.position < channels.size(step.peer, step.process)
          && (!step.action.followsCrash || phase(step.peer) == Phase.CRASHED)
          && (scope.reorders()
              || step.position == positionInFifo(step.action, step.peer, step.process));
    }
    return (step.peer == Step.NOBODY || mayContact(step.process, step.peer))
        && nodes[step.process].isEnabled(step.action);
  }

  /** Returns the position of the only message that an action may take from a FIFO channel. */
  public int positionInFifo(Action action, int from, int to) {
    return action.followsCrash ? channels.size(from, to) - 1 : 0;
  }

  /** Whether the budgets have room for an action. */
  public boolean allows(Action action) {
    return budgets.allow(action);
  }

  /** Takes an enabled step. If the event threw or was cut, the world must not be used again. */
  public Event take(Step step) {
    if (countsSteps && !budgets.spend(Bound.MAX_STEPS)) {
      Event event = new Event(step.process, step, null, false, phase(step.process));
      event.isCut = true;
      return event;
    }
    NetworkEffect kind = step.action.kind;
    if (step.action.budget != null && (kind != NetworkEffect.TIMEOUT || !isAtRest())) {
      budgets.spend(step.action.budget);
    }
    MessageInTransit taken = null;
    if (kind == NetworkEffect.RECEIVE_COPY) {
      taken = channels.get(step.peer, step.process, step.position);
    } else if (kind.takesMessage()) {
      taken = channels.remove(step.peer, step.process, step.position);
    }
    Event event = nodes[step.process].take(step, taken);
    if (kind == NetworkEffect.CRASH) {
      channels.dropAllTo(step.process);
    } else if (kind == NetworkEffect.CALL && event.sends.length > 0 && !event.isCut) {
      Event answer = nodes[step.peer].take(step, event.sends[0].message);
      event.sends = Event.NO_SENDS;
      event.thrown = answer.thrown;
      event.falseClause = event.falseClause != null ? event.falseClause : answer.falseClause;
      event.isCut = answer.isCut;
    }
    return finish(event);
  }

  /** If none of the enabled steps is fair, returns a violation for each requirement that waits. */
  public List<Violation> deadlocks(List<Step> enabled) {
    for (Step step : enabled) {
      if (step.action.isFair) {
        return List.of();
      }
    }
    List<Violation> violations = new ArrayList<>();
    for (Liveness one : awaited) {
      int waiter = firstWaiter(one);
      if (waiter != Step.NOBODY) {
        violations.add(new Violation(one, history -> one.explainDeadlock(history, waiter)));
      }
    }
    return violations;
  }

  /** The requirements whose waits this world follows. */
  public List<Liveness> awaited() {
    return List.of(awaited);
  }

  /** The first of those under which something waits, or null. */
  public @Nullable Liveness firstUnmet() {
    for (Liveness one : awaited) {
      if (firstWaiter(one) != Step.NOBODY) {
        return one;
      }
    }
    return null;
  }

  /** Returns the waits, with the bits of {@link Liveness#bitsAmong}. */
  public int waiters() {
    int waiters = 0;
    for (int index = 0; index < awaited.length; index++) {
      int first = awaited[index] instanceof Eventuality ? nodes.length + index : 0;
      for (int p = 0; p < nodes.length; p++) {
        waiters |= awaited[index].waits(this, p) ? 1 << (first + p) : 0;
      }
    }
    return waiters;
  }

  private int firstWaiter(Liveness liveness) {
    for (int p = 0; p < nodes.length; p++) {
      if (liveness.waits(this, p)) {
        return p;
      }
    }
    return Step.NOBODY;
  }

  Monitor monitorOf(Requirement requirement) {
    return monitors[watched.indexOf(requirement)];
  }

  /** Whether all processes exist. They do, unless one threw as it started. */
  public boolean hasStarted() {
    return nodes[nodes.length - 1].exists();
  }

  public Problem problem() {
    return problem;
  }

  public Scope scope() {
    return scope;
  }

  @Override
  public int processes() {
    return nodes.length;
  }

  @Override
  public Phase phase(int process) {
    return nodes[process].phase;
  }

  @Override
  public boolean isHeldBack(int process) {
    return nodes[process].isHeldBack();
  }

  @Override
  public Object process(int id) {
    return nodes[id].process();
  }

  @Override
  public Object notes(int process) {
    return Objects.requireNonNull(problem.notesOf(nodes[process].process()));
  }

  @Override
  public int messages(int from, int to) {
    int count = 0;
    for (int at = 0; at < channels.size(from, to); at++) {
      count += channels.get(from, to, at).isApplication ? 0 : 1;
    }
    return count;
  }

  @Override
  public @Nullable Object message(int from, int to, int position) {
    int left = position;
    for (int at = 0; ; at++) {
      MessageInTransit message = channels.get(from, to, at);
      if (!message.isApplication && left-- == 0) {
        return message.content;
      }
    }
  }

  public Node node(int id) {
    return nodes[id];
  }

  public Channels channels() {
    return channels;
  }

  /** Returns the monitors, whose state is part of the world's. */
  public List<Monitor> monitors() {
    return List.of(monitors);
  }

  /** How much of a budget is used; 0 where it is unbounded. */
  public int used(Bound bound) {
    return budgets.used(bound);
  }

  private void addSteps(Action action, boolean onEvery, List<Step> steps) {
    if (action.followsCrash) {
      List<Step> candidates = new ArrayList<>(0);
      channels.listSteps(action, onEvery, candidates);
      for (Step step : candidates) {
        if (isEnabled(step)) {
          steps.add(step);
        }
      }
      return;
    } else if (action.kind.takesMessage()) {
      channels.listSteps(action, onEvery && scope.reorders(), steps);
      return;
    }
    boolean hasPeer = action.kind.contactsPeer();
    for (int p = 0; p < nodes.length; p++) {
      boolean mayAct = nodes[p].isEnabled(action);
      if (mayAct && !hasPeer) {
        steps.add(new Step(action, p));
      }
      for (int to = 0; mayAct && hasPeer && to < nodes.length; to++) {
        if (mayContact(p, to)) {
          steps.add(new Step(action, p, to, 0));
        }
      }
    }
  }

  private boolean mayTimeOut(Action action) {
    return budgets.allow(action) || isAtRest();
  }

  /** Whether no fair step other than a timeout is enabled. */
  private boolean isAtRest() {
    List<Step> steps = new ArrayList<>(0);
    for (Action action : problem.actions) {
      if (action.isFair && action.kind != NetworkEffect.TIMEOUT && steps.isEmpty()) {
        addSteps(action, /* onEvery= */ false, steps);
      }
    }
    return steps.isEmpty();
  }

  private boolean mayContact(int from, int to) {
    return to != from && nodes[to].phase != Phase.CRASHED;
  }

  /** Sends the event's messages, and judges it. */
  private Event finish(Event event) {
    Throwable thrown = event.thrown;
    if (thrown != null) {
      event.addViolation(threw(event, thrown));
    }
    if (thrown != null || event.isCut) {
      return event;
    }
    for (Event.Send send : event.sends) {
      if (nodes[send.message.to].phase != Phase.CRASHED) {
        channels.add(send.message);
      }
      if (dropsOldOffers && channels.size(event.process, send.message.to) > Problem.MOST_OFFERS) {
        channels.remove(event.process, send.message.to, 0);
      }
    }
    for (Monitor monitor : monitors) {
      Violation violation = monitor.observe(event, this);
      if (violation != null) {
        event.addViolation(violation);
      }
    }
    return event;
  }

  private static Violation threw(Event event, Throwable thrown) {
    String before = event.falseClause == null ? "" : ". Before that, " + event.falseClause;
    return Violation.atLastStep(
        Requirement.NO_EXCEPTION,
        history -> "P" + event.process + " throws " + history.describe(thrown) + before);
  }
}
