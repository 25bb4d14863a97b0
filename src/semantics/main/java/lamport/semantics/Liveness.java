package lamport.semantics;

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

  /** The one among some requirements, or null. */
  public static @Nullable Liveness in(Collection<Requirement> requirements) {
    for (Requirement requirement : requirements) {
      if (requirement instanceof Liveness) {
        return (Liveness) requirement;
      }
    }
    return null;
  }

  /** Must change nothing. Several threads call it at once. */
  public abstract boolean waits(State state, int process);

  /** A number for each thing that a process waits for, where it may wait for several. */
  protected List<Integer> awaitedBy(State state, int process) {
    return waits(state, process) ? List.of(0) : List.of();
  }

  protected abstract Explanation explainDeadlock(History history, int waiter);

  /** The process has waited for one thing through so many turns of everyone. */
  protected Explanation explainStall(History history, int waiter, int awaited, int turns) {
    return explain(history, "P" + waiter + " keeps waiting: " + stall(history, turns), List.of());
  }

  /** Others have been granted the resource so often while the process waited. */
  protected Explanation explainOvertaking(History history, int waiter, int times) {
    return explain(history, "P" + waiter + " is overtaken " + times + " times.", List.of());
  }

  /** How a stall shows, and how it was confirmed. */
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

  /** For a loop that does not close. */
  protected static String confirmedBy(String end) {
    return "The loop ends in another state than it starts in, so this was confirmed by running it until "
        + end;
  }

  /** What a figure says of the steps that an explanation points at. */
  public String unmet() {
    return "waits for ever";
  }

  /** "P0 waits for ever: ", of at least one. */
  protected static String waitForEver(List<Integer> waiters) {
    return History.names(waiters) + (waiters.size() == 1 ? " waits" : " wait") + " for ever: ";
  }

  /** The waiters are all who wait all round the loop. */
  protected Explanation explainLoop(History history, List<Integer> waiters) {
    String sentence = " can repeat without end, although every message is delivered.";
    return explain(history, waitForEver(waiters) + history.loop() + sentence, List.of());
  }
}
