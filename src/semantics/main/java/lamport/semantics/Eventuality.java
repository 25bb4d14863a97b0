package lamport.semantics;

import java.lang.reflect.Method;
import java.util.List;
import lamport.model.Eventually;
import org.checkerframework.checker.nullness.qual.Nullable;

/**
 * A user's {@link Eventually}. It is <em>pending</em> from a state in which its trigger is true, or
 * from the start if it has none, until a state in which its target is true. While it is pending the
 * whole system waits, which counts as a wait of P0.
 */
public final class Eventuality extends Liveness {
  /** A message may have to visit every process several times, so a large system gets more turns. */
  private static final int TURNS_PER_PROCESS = 20;

  /** Both are goals, so each gives a witness where its method is true. */
  public final StatePredicate target;

  public final @Nullable StatePredicate trigger;

  /**
   * The methods must be static, and take a {@code GlobalState}. The place is like {@code
   * Mine.java:12}.
   */
  public Eventuality(
      Method method, @Nullable Method after, Problem problem, String place, boolean readsChannels) {
    super(
        method.getName(),
        method.getName(),
        after == null ? "true in the end" : "true in the end, after " + after.getName());
    target = new StatePredicate(method, true, problem, place, readsChannels);
    trigger = after == null ? null : new StatePredicate(after, true, problem, place, readsChannels);
  }

  /** Whether it is pending in a state, given the state before and what is true in this one. */
  public static boolean isPending(boolean wasPending, boolean isTriggered, boolean isMet) {
    return (wasPending || isTriggered) && !isMet;
  }

  @Override
  public boolean readsChannels() {
    return target.readsChannels();
  }

  /**
   * This depends on the run so far, so the state must be a {@link World} that watches this
   * requirement.
   */
  @Override
  public boolean waits(State state, int process) {
    return process == 0 && ((PendingMonitor) ((World) state).monitorOf(this)).isPending;
  }

  @Override
  int patience(int processes) {
    return Math.max(super.patience(processes), TURNS_PER_PROCESS * processes);
  }

  @Override
  Monitor monitor(Scope scope) {
    return new PendingMonitor(trigger == null);
  }

  @Override
  protected Explanation explainDeadlock(History history, int waiter) {
    String advice =
        trigger == null && history.length() == 0
            ? " Nobody need take a first step; if the promise begins with one, say so with @Eventually(after = \"...\")."
            : "";
    return explainWait(
        history,
        history.crashes()
            + (history.crashes().isEmpty() ? "The" : "and the")
            + " run may end here, since no message is in transit and no other step has to be taken."
            + advice);
  }

  @Override
  protected Explanation explainLoop(History history, List<Integer> waiters) {
    return explainWait(
        history,
        "Then " + history.loop() + " can repeat without end, although every message is delivered.");
  }

  @Override
  protected Explanation explainStall(History history, int waiter, int awaited, int turns) {
    return explainWait(history, (history.loops() ? "Then " : "By now ") + stall(history, turns));
  }

  @Override
  protected Explanation explainOvertaking(History history, int waiter, int times) {
    return explainStall(history, waiter, 0, times);
  }

  @Override
  public String unmet() {
    return name + " never follows";
  }

  private Explanation explainWait(History history, String cause) {
    int since = history.pendingSince(this);
    String start =
        trigger == null
            ? "it is true in no state of this run. "
            : trigger
                + " is true "
                + StatePredicate.after(since)
                + ", but from then on "
                + name
                + " never is. ";
    return explain(history, start + cause, List.of(since)).at(target.place);
  }

  private final class PendingMonitor implements Monitor {
    private boolean isPending;

    PendingMonitor(boolean isPending) {
      this.isPending = isPending;
    }

    @Override
    public @Nullable Violation observe(Event event, World world) {
      if (!world.hasStarted()) {
        return null;
      }
      Violation met = world.protocol.check(target, world);
      Violation triggered = trigger == null ? null : world.protocol.check(trigger, world);
      isPending = Eventuality.isPending(isPending, triggered != null, met != null);
      Violation threw = met != null && !met.isWitness ? met : triggered;
      return threw == null || threw.isWitness
          ? null
          : Violation.atLastStep(Eventuality.this, history -> threw.explain(history).sentence);
    }

    @Override
    public Monitor copy() {
      return new PendingMonitor(isPending);
    }
  }
}
