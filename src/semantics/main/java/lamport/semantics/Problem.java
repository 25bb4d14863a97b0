package lamport.semantics;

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
  /** Where messages are {@linkplain #offersMessages offers}, a channel keeps only so many. */
  public static final int MOST_OFFERS = 60;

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

  /** Those to search as far as a budget goes. */
  public List<Scope> widerScopes(Scope base) {
    return List.of();
  }

  /**
   * A goal without which a pass says little, as nothing was put to the test. Its meaning says what
   * is wrong if no state reaches it.
   */
  public @Nullable StateInvariant evidence() {
    return null;
  }

  /** The process that the actions run, around the user's object. It may keep notes on that. */
  protected Object enclose(Object own, int self, int processes) {
    return own;
  }

  /** The user's part of such a process, or of a message. */
  public @Nullable Object ownPartOf(@Nullable Object enclosed) {
    return enclosed;
  }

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

  /** Calls the methods that only a requirement would, so that their JML is checked in a step. */
  protected void askFurtherQuestions(Node node) {}

  /** The phase of a process that has just started. */
  protected Phase initialPhase(Node node) {
    return Phase.IDLE;
  }

  /**
   * What a process has done so far, a line each. A report shows each line at its step.
   *
   * @param known how many lines to leave out, as they were asked for after its last step
   */
  public List<String> log(Object process, int known, Function<@Nullable Object, String> wording) {
    return List.of();
  }

  /**
   * The stamp of a process's latest event in words, if the user's code makes it and is no {@link
   * #time}.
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
        || (isCut && !offersMessages())
        || actions.stream()
            .anyMatch(
                action -> bound == Bound.ROUNDS ? action.startsRound : action.budget == bound);
  }

  /** The first action of a kind, or null. */
  public final @Nullable Action actionOf(NetworkEffect kind) {
    for (Action action : actions) {
      if (action.kind == kind) {
        return action;
      }
    }
    return null;
  }

  /** The request, if a process might refuse to make it; else null. */
  public final @Nullable Action refusableRequest() {
    for (Action action : actions) {
      if (action.startsRound && action.precondition != null) {
        return action;
      }
    }
    return null;
  }

  /** Whether there is a resource to grant. */
  public final boolean hasGrants() {
    return actions.stream().anyMatch(action -> action.grants());
  }
}
