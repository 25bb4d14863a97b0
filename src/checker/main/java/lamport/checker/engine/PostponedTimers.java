package lamport.checker.engine;

import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import lamport.checker.search.FairSpace;
import lamport.checker.search.Successors;
import lamport.semantics.Action.NetworkEffect;

/**
 * A space in which no timer has to fire. Its fair cycles are the loops that are unfair only because
 * a set timer has no early timeout left. What happens when it does fire lies outside the scope.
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
