package lamport.checker.engine;

import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import lamport.checker.search.FairSpace;
import lamport.checker.search.Successors;
import lamport.semantics.Action.NetworkEffect;

/**
 * A view of a state space in which fairness does not force timers to fire. It finds the loops in
 * which a process waits for a timer that the scope does not let fire again. The checker follows
 * those loops beyond the scope by sampling.
 */
final class PostponedTimers implements FairSpace {
  private final LabelledSpace space;
  private final Map<Long, Long> classes = new ConcurrentHashMap<>();

  PostponedTimers(LabelledSpace space) {
    this.space = space;
  }

  @Override
  public long fairnessClass(long step) {
    return classes.computeIfAbsent(
        step,
        first ->
            space.decode(List.of(step)).get(0).is(NetworkEffect.TIMEOUT)
                ? UNFAIR
                : space.fairnessClass(step));
  }

  @Override
  public int waiters(int[] state) {
    return space.waiters(state);
  }

  @Override
  public int[] initial() {
    return space.initial();
  }

  @Override
  public int inspect(int[] state) {
    return space.inspect(state);
  }

  @Override
  public void expand(int[] state, Successors successors) {
    space.expand(state, successors);
  }

  @Override
  public void normalize(Successors successors) {
    space.normalize(successors);
  }
}
