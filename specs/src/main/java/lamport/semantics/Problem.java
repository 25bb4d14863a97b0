package lamport.semantics;

import java.util.List;
import java.util.Map;
import lamport.model.Clocked;
import org.checkerframework.checker.nullness.qual.Nullable;

/**
 * A kind of system under check: what its processes can do, what must hold, and in which scopes. For
 * Java PathFinder, a subclass has a public constructor without parameters.
 */
public abstract class Problem {
  /** Each process takes it once, before any step. */
  public final Action start;

  /** In the order in which steps are tried; the local ones come first. */
  public final List<Action> actions;

  /** In the order in which they are reported. At most one is a {@link Liveness}. */
  public final List<Requirement> requirements;

  protected Problem(Action start, List<Action> actions, List<Requirement> requirements) {
    this.start = start;
    this.actions = actions;
    this.requirements = requirements;
  }

  /** What a setting is where only others are given. */
  public abstract Scope smallest();

  /**
   * The scopes to search in full, each on the network and with the faults of the base.
   *
   * @param isSlow whether the engine is Java PathFinder, which can afford less
   */
  public abstract List<Scope> defaultScopes(Scope base, boolean isSlow);

  /** The scope in which a run from a file is played, whatever the file says. */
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

  /** The phase of a process that has just started. */
  protected Phase initialPhase(Node node) {
    return Phase.IDLE;
  }

  /** What a process has done so far, a line each. A report shows each line at its step. */
  public List<String> log(Object process) {
    return List.of();
  }

  /** What a report shows of a process, if not its fields. */
  public @Nullable Map<String, String> summary(Object process) {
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
        || (isCut && !offersMessages())
        || actions.stream()
            .anyMatch(
                action -> bound == Bound.ROUNDS ? action.startsRound : action.budget == bound);
  }

  /** Whether there is a resource to grant. */
  public final boolean hasGrants() {
    return actions.stream().anyMatch(action -> action.grants());
  }
}
