package lamport.semantics;

import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import lamport.semantics.Action.NetworkEffect;
import org.checkerframework.checker.nullness.qual.Nullable;

/**
 * The requirement that nobody waits for ever. A run violates it by coming to rest while a process
 * waits, by going round a {@linkplain WeakFairness weakly fair} loop while one does, or by a
 * {@linkplain StarvationMonitor very long wait}.
 */
public abstract class Liveness extends Requirement {
  protected Liveness(String name, String title, String meaning) {
    super(name, title, meaning);
  }

  public static List<Liveness> allIn(Collection<Requirement> requirements) {
    List<Liveness> all = new ArrayList<>();
    for (Requirement requirement : requirements) {
      if (requirement instanceof Liveness) {
        all.add((Liveness) requirement);
      }
    }
    return all;
  }

  /** Returns the first liveness requirement among the given ones, or null. */
  public static @Nullable Liveness in(Collection<Requirement> requirements) {
    for (Requirement requirement : requirements) {
      if (requirement instanceof Liveness) {
        return (Liveness) requirement;
      }
    }
    return null;
  }

  /**
   * Whether a process is waiting for something. It must have no side effects, and several threads
   * call it at once.
   */
  public abstract boolean waits(State state, int process);

  /**
   * Returns an id for each thing that a process waits for. Override it if a process can wait for
   * several.
   */
  protected List<Integer> awaitedBy(State state, int process) {
    return waits(state, process) ? List.of(0) : List.of();
  }

  /** After how many {@linkplain Turn turns} a wait counts as endless. */
  int patience(int processes) {
    return StarvationMonitor.LIMIT;
  }

  /**
   * Returns this requirement's bits in a set of waits: one for each process, or a single one above
   * those for an {@link Eventuality}.
   *
   * @param checked all the requirements whose waits are in that set
   */
  public final int bitsAmong(Collection<Requirement> checked, int processes) {
    return this instanceof Eventuality
        ? 1 << (processes + allIn(checked).indexOf(this))
        : (1 << processes) - 1;
  }

  protected abstract Explanation explainDeadlock(History history, int waiter);

  /**
   * Explains that a process has waited for one thing through the given number of {@linkplain Turn
   * turns}.
   */
  protected Explanation explainStall(History history, int waiter, int awaited, int turns) {
    return explain(history, "P" + waiter + " keeps waiting: " + stall(history, turns), List.of());
  }

  /** Explains that others have been granted the resource many times while a process waited. */
  protected Explanation explainOvertaking(History history, int waiter, int times) {
    return explain(history, "P" + waiter + " is overtaken " + times + " times.", List.of());
  }

  /** Describes how long a wait has lasted, and the loop that repeats during it if there is one. */
  protected static String stall(History history, int turns) {
    boolean hasTimers =
        !history.steps(step -> history.event(step).step.is(NetworkEffect.TIMEOUT)).isEmpty();
    String wait =
        String.format(
                Locale.ROOT,
                "%,d turns of everyone. In each, all messages in transit arrive",
                turns)
            + (hasTimers ? " and all set timers fire." : ".");
    return history.loops()
        ? history.loop() + " repeat. " + confirmedBy("the wait had lasted " + wait)
        : "the wait has lasted " + wait;
  }

  /**
   * Says how a loop was confirmed whose last state differs from its first, as when a counter rises.
   */
  protected static String confirmedBy(String end) {
    return "The loop ends in another state than it starts in, so this was confirmed by running it until "
        + end;
  }

  /** Returns the label that a diagram puts on the steps that an explanation points at. */
  public String unmet() {
    return "waits for ever";
  }

  /** Returns text such as "P0 waits for ever: ". The list must not be empty. */
  protected static String waitForEver(List<Integer> waiters) {
    return History.names(waiters) + (waiters.size() == 1 ? " waits" : " wait") + " for ever: ";
  }

  /** Explains a fair loop. {@code waiters} has the processes that wait in every state of it. */
  protected Explanation explainLoop(History history, List<Integer> waiters) {
    String sentence = " can repeat without end, although every message is delivered.";
    return explain(history, waitForEver(waiters) + history.loop() + sentence, List.of());
  }
}
