package lamport.semantics;

import java.util.Collection;
import java.util.List;
import org.checkerframework.checker.nullness.qual.Nullable;

/**
 * The requirement that nobody waits for ever. A run violates it by coming to rest while a process
 * waits, or by going round a {@linkplain WeakFairness weakly fair} loop while one does.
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

  protected abstract Explanation explainDeadlock(History history, int waiter);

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
