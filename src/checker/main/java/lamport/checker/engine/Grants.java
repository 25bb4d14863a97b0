package lamport.checker.engine;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import lamport.semantics.Action;

/**
 * Records which requests are made, and which are granted, in at least one run. A request is
 * identified by its process and its round.
 */
public final class Grants {
  /** The numbers of distinct requests made and granted, and the processes that made any. */
  public record Totals(int requested, int granted, Set<Integer> requesters) {
    public static final Totals NONE = new Totals(0, 0, Set.of());
  }

  private final Set<List<Integer>> requested = new HashSet<>();
  private final Set<List<Integer>> granted = new HashSet<>();

  public synchronized void requested(int process, int round) {
    requested.add(List.of(process, round));
  }

  public synchronized void granted(int process, int round) {
    granted.add(List.of(process, round));
  }

  /** Notes a step, given how many requests its process has made by the end of it. */
  public void note(Action action, int process, int rounds) {
    if (action.startsRound) {
      requested(process, rounds);
    } else if (action.grants()) {
      granted(process, rounds);
    }
  }

  public synchronized Totals count() {
    return new Totals(
        requested.size(),
        granted.size(),
        requested.stream().map(request -> request.get(0)).collect(Collectors.toUnmodifiableSet()));
  }
}
